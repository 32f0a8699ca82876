# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.stall_tab_to_contacts
name: Settle two people's entries in a long list, and record their totals
apps: [Reminders, Contacts, Calculator]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:scroll-end]
params:
  list: [Honey stall tab, Market stall tab, Farm gate tab]
  p: [{name: Marit, twin: Marita}, {name: Ines, twin: Inez}, {name: Carl, twin: Carla}]
  q: [Tobias, Leopold, Yara]
  p1: &price {from: 3, to: 29}
  p2: *price
  p3: *price
  p4: *price
  p5: *price
  q1: *price
  q2: *price
  q3: *price
  q4: *price
  p_total: {calc: <p1> + <p2> + <p3> + <p4> + <p5>}
  q_total: {calc: <q1> + <q2> + <q3> + <q4>}
  p_short: {calc: <p_total> - <p5>}
  p_over: {calc: <p_total> + 14}
instruction: >-
  <p.name> Oakeshott and <q> Fairbrother have just settled everything still open against their first names in my
  Reminders list "<list>". Tick those entries off, and put what each has just paid in the notes of their contact card,
  like "Paid $12".
setup:
  - contacts.add: {first: <p.name>, last: Oakeshott}
  - contacts.add: {first: <q>, last: Fairbrother}
  - reminders.add_list: <list>
  - reminders.add: "<p.name> chutney $14\nWilf eggs $6\n<p.name> honey $<p1>\n<q> candles $<q1>\nNell jam $9\n<p.twin> soap $7\nWilf cider $18\nOsric leeks $4\n<p.name> apples $<p2>\nNell pears $5\nOsric honey $12\n<q> eggs $<q2>\n<p.twin> plums $8\nWilf kale $3\nNell cheese $16\n<p.name> cider $<p3>\nOsric bread $6\nWilf butter $7\n<q> quince $<q3>\n<p.twin> honey $12\nNell beans $4\n<p.name> walnuts $<p4>\nOsric jam $9\nWilf mead $21\nNell squash $5\n<q> wax $<q4>\nOsric figs $11\n<p.name> mead $<p5>"
  - reminders.tick: <p.name> chutney $14
changes:
  - {change: "reminders.items[list=<list>&title=<p.name> honey $<p1>]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<p.name> apples $<p2>]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<p.name> cider $<p3>]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<p.name> walnuts $<p4>]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<p.name> mead $<p5>]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<q> candles $<q1>]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<q> eggs $<q2>]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<q> quince $<q3>]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<q> wax $<q4>]", to: {done: true}}
  - {change: "contacts.people[first=<p.name>&last=Oakeshott]", to: {note: "Paid {amount <p_total>}"}}
  - {change: "contacts.people[first=<q>&last=Fairbrother]", to: {note: "Paid {amount <q_total>}"}}
max_steps: 80  # room to do the sums in Calculator
solution:
  - open_app: Reminders
  - tap: {type: Cell, text: <list>}
  - reminders.tick: <p.name> honey $<p1>
  - reminders.tick: <q> candles $<q1>
  - reminders.tick: <p.name> apples $<p2>
  - reminders.tick: <q> eggs $<q2>
  - reminders.tick: <p.name> cider $<p3>
  - reminders.tick: <q> quince $<q3>
  - reminders.tick: <p.name> walnuts $<p4>
  - reminders.tick: <q> wax $<q4>
  - reminders.tick: <p.name> mead $<p5>
  - open_app: Contacts
  - contacts.look_up: <p.name> Oakeshott
  - contacts.add_to_notes: {text: Paid $<p_total>, computed: the sum of the five open entries}
  - back
  - contacts.look_up: <q> Fairbrother
  - contacts.add_to_notes: {text: Paid $<q_total>, computed: the sum of the four open entries}
near_misses:
  - why: never reaches the last row
    without: [reminders.tick: <p.name> mead $<p5>]
    replace: {Paid $<p_total>: Paid $<p_short>}
  - {why: counts an entry that was settled before, replace: {Paid $<p_total>: Paid $<p_over>}}
  - {why: ticks the look-alike's entry too, extra: [open_app: Reminders, reminders.tick: <p.twin> honey $12]}
