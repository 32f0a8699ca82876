# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: resilience.scrolled_past
name: Tick off the first match in a list that is scrolled past it
apps: [Reminders]
difficulty: hard
tags: [stratum:first-party, capability:wrong-start]
params:
  list: [Cello practice, Oboe practice, Viola practice]
  piece: &pieces [Sarabande, Gavotte, Minuet, Nocturne]
  other: {one_of: *pieces, unlike: piece}
  first: {from: 2, to: 9}
  second: {from: 11, to: 19}
  third: {from: 21, to: 29}
instruction: >-
  I've just done the first <piece> session that was still open in my "<list>" list, counting from the top. Tick it off.
setup:
  - reminders.add_list: <list>
  - reminders.add: "Scales in C\n<other> from bar 1\n<piece> from bar <first>\nScales in G\nSight reading\n<other> from bar 8\nArpeggios\nScales in D\nLong notes\n<other> from bar 16\nScales in A\nTrills\nScales in E\nDuet part\n<other> from bar 24\nScales in F\nRecord a take\nListen back\nSlow study\n<piece> from bar <second>\nFast study\n<other> from bar 32\n<piece> from bar <third>\nMock exam"
start:
  - reminders.open_list: <list>
  - scroll: end
changes:
  - {change: "reminders.items[list=<list>&title=<piece> from bar <first>]", to: {done: true}}
solution:
  - scroll: top
  - reminders.tick: <piece> from bar <first>
near_misses:
  - {why: the first that is in sight, replace: {<piece> from bar <first>: <piece> from bar <second>}}
  - {why: that one as well, extra: [reminders.tick: <piece> from bar <second>]}
