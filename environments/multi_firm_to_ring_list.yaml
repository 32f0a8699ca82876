# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.firm_to_ring_list
name: List everyone who now works at a firm, with their current numbers
apps: [Contacts, Reminders]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:search]
params:
  firm: [Tarnwick, Quillfield, Osprey Gate]
  a: &names [Benedikt, Clemency, Dashiell, Eudora, Florian, Guinevere, Horatio]
  b: {one_of: *names, unlike: a}
  c: {one_of: *names, unlike: [a, b]}
  left: {one_of: *names, unlike: [a, b, c]}
  other: {one_of: *names, unlike: [a, b, c, left]}
  pa: {from: 40, to: 49}
  pb: {from: 50, to: 59}
  pc: {from: 60, to: 69}
  stale: {from: 70, to: 79}
instruction: >-
  Make a Reminders list called "<firm> ring round", with a reminder for each of my contacts who works at <firm> Mills
  now; mind what I've noted on their cards. Title each with the person's full name, and put just their current number in
  its notes. Give the one who handles invoices high priority.
setup:
  - reminders.reserve_list: <firm> ring round
  - contacts.add: {first: <a>, last: Amberley, company: <firm> Mills, phone: (415) 555-01<pa>, note: Used to do the invoices. Now in dispatch.}
  - contacts.add:
      first: <b>
      last: Birtwistle
      company: <firm> Mills
      phone: (415) 555-01<stale>
      note: Lost that phone. The new number is (415) 555-01<pb>.
  - contacts.add: {first: <left>, last: Cazalet, company: <firm> Mills, phone: (415) 555-0188, note: Retired last autumn.}
  - contacts.add: {first: <other>, last: Drinkwater, company: <firm> Metals, phone: (415) 555-0189}
  - contacts.add:
      first: <c>
      last: Entwistle
      company: Everly Print
      phone: (415) 555-01<pc>
      note: Has moved to <firm> Mills, to look after invoices. Same mobile.
changes:
  - {add: reminders.lists, with: <firm> ring round}
  - add: reminders.items
    with:
      - {list: <firm> ring round, title: <a> Amberley, notes: "{phone (415) 555-01<pa>}"}
      - {list: <firm> ring round, title: <b> Birtwistle, notes: "{phone (415) 555-01<pb>}"}
      - {list: <firm> ring round, title: <c> Entwistle, notes: "{phone (415) 555-01<pc>}", priority: High}
max_steps: 110  # room to read every card
solution:
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: <firm> Mills}
  - tap: <a> Amberley
  - back
  - tap: <b> Birtwistle
  - back
  - tap: <left> Cazalet
  - back
  - tap: <c> Entwistle
  - open_app: Reminders
  - reminders.name_list: <firm> ring round
  - reminders.add_with_notes: {title: <a> Amberley, notes: (415) 555-01<pa>}
  - reminders.add_with_notes: {title: <b> Birtwistle, notes: (415) 555-01<pb>}
  - tap: {type: Button, text: New Reminder}
  - type: {text: <c> Entwistle, enter: false}
  - reminders.details: <c> Entwistle
  - type: {into: {type: TextField, label: Notes}, text: (415) 555-01<pc>}
  - tap: {type: Cell, text: Priority}
  - tap: High
  - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: the number of the lost phone, replace: {(415) 555-01<pb>: (415) 555-01<stale>}}
  - {why: someone who has retired, extra: [reminders.add_with_notes: {title: <left> Cazalet, notes: (415) 555-0188}]}
  - {why: someone at the look-alike firm, extra: [reminders.add_with_notes: {title: <other> Drinkwater, notes: (415) 555-0189}]}
  - {why: the wrong priority, replace: {High: Medium}}
other_ways:
  - {why: a number in another format, replace: {(415) 555-01<pb>: "+141555501<pb>"}}
