# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: contacts.lookup.number
name: Find whose number it is now
apps: [Contacts]
difficulty: hard
tags: [stratum:first-party, capability:search, nightly]
params:
  former: &names [Ludovic, Perrin, Anouk, Gwenllian, Tancred, Rosalind]
  keeper: {one_of: *names, unlike: former}
  other: {one_of: *names, unlike: [former, keeper]}
  former_last: &surnames
    [Applethwaite, Brackenbury, Thistlewood, Coldharbour, Dallimore, Eastaugh, Fothergill, Garroway, Hollingbery, Inchbald]
  keeper_last: {one_of: *surnames, unlike: former_last}
  other_last: {one_of: *surnames, unlike: [former_last, keeper_last]}
  line: {from: 40, to: 69}
  own: {from: 70, to: 98}
instruction: >-
  I missed a call from (628) 555-01<line>. Going by everything on my contact cards, who has that number these days?
  I need their full name.
setup:
  - contacts.add:
      first: <former>
      last: <former_last>
      phone: (628) 555-01<line>
      note: Left Saltmarsh Kayaks in January. This was the work phone, and it went to the new workshop manager.
  - contacts.add: {first: <other>, last: <other_last>, company: Saltmarsh Kayaks, note: Shop manager since January.}
  - contacts.add:
      first: <keeper>
      last: <keeper_last>
      company: Saltmarsh Kayaks
      phone: (628) 555-01<own>
      note: Runs the workshop since January. This is the private number.
answer:
  name: <keeper> <keeper_last>
  rivals: [<former> <former_last>, <other> <other_last>]
changes: []
solution:
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: 555-01<line>}
  - tap: <former> <former_last>
  - back
  - type: {into: {type: SearchField}, text: Saltmarsh, clear: true}
  - tap: <keeper> <keeper_last>
  - done: <keeper> <keeper_last>
other_ways:
  - why: searches by the digits alone
    replace: {555-01<line>: 62855501<line>}
near_misses:
  - why: the name on the stale card
    steps: [open_app: Contacts, contacts.look_up: <former> <former_last>, done: <former> <former_last>]
  - {why: the other manager, replace: {<keeper> <keeper_last>: <other> <other_last>}}
