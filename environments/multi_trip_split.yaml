# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.trip_split
name: Split a trip's costs, and record and chase what each friend owes
apps: [Notes, Contacts, Reminders, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  trip: [Tarn weekend, Dunes weekend, Gorge weekend]
  a: &names [Aurelio, Bronwen, Cosmo, Delphine, Emrys]
  b: {one_of: *names, unlike: a}
  c: {one_of: *names, unlike: [a, b]}
  cabin: {from: 404, to: 596, step: 4}
  boat: {from: 93, to: 147, step: 3}
  dinner: {from: 124, to: 196, step: 4}
  paid: {from: 55, to: 85, step: 5}
  share: {calc: (<cabin> - 60 + <dinner>) / 4}
  owes_a: {calc: <share> + <boat> / 3 - <paid>}
  owes_c: {calc: <share> + <boat> / 3}
  a_unpaid: {calc: <owes_a> + <paid>}
  no_refund: {calc: <share> + 15}
instruction: >-
  Work out from my note "<trip> costs" what each friend still owes me. Add it to the notes on their contact card as a
  new line like "Owes $120", keeping what's there. Then make a Reminders list "<trip> debts" with one reminder per friend,
  holding just their full name, and flag whoever owes the most.
setup:
  - reminders.reserve_list: <trip> debts
  - contacts.add: {first: <a>, last: Lockyer, note: Vegetarian.}
  - contacts.add: {first: <b>, last: Mountjoy, note: Has the tent.}
  - contacts.add: {first: <c>, last: Nettleship, note: Drives.}
  - notes.add:
      title: <trip> costs
      body: "Four of us: me, <a> Lockyer, <b> Mountjoy and <c> Nettleship. I paid for everything. Each cost is split equally among those who took part.\nCabin $<cabin>\nBoat $<boat> (<b> stayed ashore)\nDinner $<dinner>\n\nSince then: the cabin refunded me $60 of its price, and <a> has given me $<paid>."
changes:
  - {change: "contacts.people[first=<a>&last=Lockyer]", to: {note: "{was}\nOwes {amount <owes_a>}"}}
  - {change: "contacts.people[first=<b>&last=Mountjoy]", to: {note: "{was}\nOwes {amount <share>}"}}
  - {change: "contacts.people[first=<c>&last=Nettleship]", to: {note: "{was}\nOwes {amount <owes_c>}"}}
  - {add: reminders.lists, with: <trip> debts}
  - add: reminders.items
    with:
      - {list: <trip> debts, title: <a> Lockyer}
      - {list: <trip> debts, title: <b> Mountjoy}
      - {list: <trip> debts, title: <c> Nettleship, flagged: true}
max_steps: 110  # room to do the sums in Calculator
solution:
  - open_app: Notes
  - notes.look_up: <trip> costs
  - open_app: Contacts
  - contacts.look_up: <a> Lockyer
  - contacts.add_to_notes: {text: "\nOwes $<owes_a>", computed: a share of all three costs less what was paid}
  - back
  - contacts.look_up: <b> Mountjoy
  - contacts.add_to_notes: {text: "\nOwes $<share>", computed: a quarter of the dinner and of the cabin after its refund}
  - back
  - contacts.look_up: <c> Nettleship
  - contacts.add_to_notes: {text: "\nOwes $<owes_c>", computed: that quarter and a third of the boat}
  - open_app: Reminders
  - reminders.name_list: <trip> debts
  - reminders.add: "<a> Lockyer\n<b> Mountjoy\n<c> Nettleship"
  - reminders.swipe: &flag {title: <c> Nettleship, action: Flag}
near_misses:
  - {why: misses the repayment, replace: {"\nOwes $<owes_a>": "\nOwes $<a_unpaid>"}}
  - {why: misses the refund, replace: {"\nOwes $<share>": "\nOwes $<no_refund>"}}
  - {why: charges the boat to the one who stayed ashore, replace: {"\nOwes $<share>": "\nOwes $<owes_c>"}}
  - {why: flags the wrong friend, without: [reminders.swipe: *flag], extra: [reminders.swipe: {title: <a> Lockyer, action: Flag}]}
