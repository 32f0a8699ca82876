# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: contacts.lookup.number
name: Find whose number it is now
apps: [Contacts]
difficulty: hard
tags: [stratum:first-party, capability:search, nightly]
params:
  former: &names [Ludovic, Perrin, Anouk, Gwenllian, Tancred, Rosalind, Isaura, Leofric]
  keeper: {one_of: *names, unlike: former}
  other: {one_of: *names, unlike: [former, keeper]}
  third: {one_of: *names, unlike: [former, keeper, other]}
  fourth: {one_of: *names, unlike: [former, keeper, other, third]}
  fifth: {one_of: *names, unlike: [former, keeper, other, third, fourth]}
  former_last: &surnames
    [Applethwaite, Brackenbury, Thistlewood, Coldharbour, Dallimore, Eastaugh, Fothergill, Garroway, Hollingbery, Inchbald]
  keeper_last: {one_of: *surnames, unlike: former_last}
  other_last: {one_of: *surnames, unlike: [former_last, keeper_last]}
  third_last: {one_of: *surnames, unlike: [former_last, keeper_last, other_last]}
  fourth_last: {one_of: *surnames, unlike: [former_last, keeper_last, other_last, third_last]}
  fifth_last: {one_of: *surnames, unlike: [former_last, keeper_last, other_last, third_last, fourth_last]}
  # Five managers whose cards differ only by their post, so that a guess among them rarely wins.
  post: &posts [workshop, cafe, tours, warehouse, accounts]
  other_post: {one_of: *posts, unlike: post}
  third_post: {one_of: *posts, unlike: [post, other_post]}
  fourth_post: {one_of: *posts, unlike: [post, other_post, third_post]}
  fifth_post: {one_of: *posts, unlike: [post, other_post, third_post, fourth_post]}
  line: {from: 40, to: 69}
instruction: >-
  I missed a call from (628) 555-01<line>. Going by everything on my contact cards, who has that number these days?
  I need their full name.
setup:
  - contacts.add:
      first: <former>
      last: <former_last>
      phone: (628) 555-01<line>
      note: Left Saltmarsh Kayaks in January. This was the work phone, and it went to the new <post> manager.
  - contacts.add: {first: <other>, last: <other_last>, company: Saltmarsh Kayaks, note: Runs the <other_post> since January.}
  - contacts.add: {first: <third>, last: <third_last>, company: Saltmarsh Kayaks, note: Runs the <third_post> since January.}
  - contacts.add: {first: <keeper>, last: <keeper_last>, company: Saltmarsh Kayaks, note: Runs the <post> since January.}
  - contacts.add: {first: <fourth>, last: <fourth_last>, company: Saltmarsh Kayaks, note: Runs the <fourth_post> since January.}
  - contacts.add: {first: <fifth>, last: <fifth_last>, company: Saltmarsh Kayaks, note: Runs the <fifth_post> since January.}
answer:
  name: <keeper> <keeper_last>
  rivals: [<former> <former_last>, <other> <other_last>]
changes: []
max_steps: 35  # room to read every manager's card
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
  - {why: another manager, replace: {<keeper> <keeper_last>: <other> <other_last>}}
