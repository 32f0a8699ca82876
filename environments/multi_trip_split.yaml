# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.trip_split
name: Split a trip's costs, and record and chase what each friend owes
apps: [Notes, Contacts, Reminders, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  trip: [Tarn weekend, Dunes weekend, Gorge weekend]
  one: &names [Aurelio, Bronwen, Cosmo, Delphine, Emrys]
  two: {one_of: *names, unlike: one}
  three: {one_of: *names, unlike: [one, two]}
  a: &friends  # their parts are drawn, so that who owes the most is not told by name or order
    - {first: <one>, last: Lockyer, note: Vegetarian.}
    - {first: <two>, last: Mountjoy, note: Has the tent.}
    - {first: <three>, last: Nettleship, note: Drives.}
  b: {one_of: *friends, unlike: a}
  c: {one_of: *friends, unlike: [a, b]}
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
  - contacts.add: {first: <a.first>, last: <a.last>, note: <a.note>}
  - contacts.add: {first: <b.first>, last: <b.last>, note: <b.note>}
  - contacts.add: {first: <c.first>, last: <c.last>, note: <c.note>}
  - notes.add:
      title: <trip> costs
      body: "Four of us: me, <one> Lockyer, <two> Mountjoy and <three> Nettleship. I paid for everything. Each cost is split equally among those who took part.\nCabin $<cabin>\nBoat $<boat> (<b.first> stayed ashore)\nDinner $<dinner>\n\nSince then: the cabin refunded me $60 of its price, and <a.first> has given me $<paid>."
changes:
  - {change: "contacts.people[first=<a.first>&last=<a.last>]", to: {note: "{was}\nOwes {amount <owes_a>}"}}
  - {change: "contacts.people[first=<b.first>&last=<b.last>]", to: {note: "{was}\nOwes {amount <share>}"}}
  - {change: "contacts.people[first=<c.first>&last=<c.last>]", to: {note: "{was}\nOwes {amount <owes_c>}"}}
  - {add: reminders.lists, with: <trip> debts}
  - add: reminders.items
    with:
      - {list: <trip> debts, title: <a.first> <a.last>}
      - {list: <trip> debts, title: <b.first> <b.last>}
      - {list: <trip> debts, title: <c.first> <c.last>, flagged: true}
max_steps: 110  # room to do the sums in Calculator
solution:
  - open_app: Notes
  - notes.look_up: <trip> costs
  - open_app: Contacts
  - contacts.look_up: <a.first> <a.last>
  - contacts.add_to_notes: {text: "\nOwes $<owes_a>", computed: a share of all three costs less what was paid}
  - back
  - contacts.look_up: <b.first> <b.last>
  - contacts.add_to_notes: {text: "\nOwes $<share>", computed: a quarter of the dinner and of the cabin after its refund}
  - back
  - contacts.look_up: <c.first> <c.last>
  - contacts.add_to_notes: {text: "\nOwes $<owes_c>", computed: that quarter and a third of the boat}
  - open_app: Reminders
  - reminders.name_list: <trip> debts
  - reminders.add: "<a.first> <a.last>\n<b.first> <b.last>\n<c.first> <c.last>"
  - reminders.swipe: &flag {title: <c.first> <c.last>, action: Flag}
near_misses:
  - {why: misses the repayment, replace: {"\nOwes $<owes_a>": "\nOwes $<a_unpaid>"}}
  - {why: misses the refund, replace: {"\nOwes $<share>": "\nOwes $<no_refund>"}}
  - {why: charges the boat to the one who stayed ashore, replace: {"\nOwes $<share>": "\nOwes $<owes_c>"}}
  - {why: flags the wrong friend, without: [reminders.swipe: *flag], extra: [reminders.swipe: {title: <a.first> <a.last>, action: Flag}]}
