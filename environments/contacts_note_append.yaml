# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: contacts.note.append
name: Add a long line to a contact's notes without losing what is there
apps: [Contacts]
tags: [stratum:first-party, capability:long-typing]
params:
  first: [Ottoline, Barnaby, Sunniva, Evander]
  order: {digits: 6}
  width: {from: 1105, to: 1895, step: 5}
  old: Workshop shut on Mondays. Account 7731-K.
  line: >-
    Order WQ-<order>/b: 3 sashes, <width> x 642 mm, 4-16-4 argon; paint "Eau-de-Nil" (2 coats, eggshell). 35% down,
    balance c/o Mrs Llewellyn-Rhys on fitting & not before.
instruction: |-
  On the contact card of <first> Quennell the joiner, keep what the notes already say and add this below it as a new line, exactly as written:
  <line>
setup:
  - contacts.add: {first: <first>, last: Quennel, company: Tidewell Plumbing, note: <old>}
  - contacts.add: {first: <first>, last: Quennell, company: Oakhanger Joinery, note: <old>}
changes:
  - {change: "contacts.people[first=<first>&last=Quennell]", to: {note: {exactly: "{was}\n<line>"}}}
solution:
  - open_app: Contacts
  - contacts.look_up: <first> Quennell
  - contacts.add_to_notes: "\n<line>"
near_misses:
  - {why: the look-alike's card, replace: {<first> Quennell: <first> Quennel}}
  - {why: on the same line, replace: {"\n<line>": " <line>"}}
  - why: overwrites the notes
    steps:
      - open_app: Contacts
      - contacts.look_up: <first> Quennell
      - type: {into: {type: TextView}, text: <line>, clear: true}
other_ways:
  - why: straight onto the card
    steps:
      - open_app: Contacts
      - contacts.look_up: <first> Quennell
      - type: {into: {type: TextView}, text: "\n\n<line>"}
