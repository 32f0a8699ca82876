# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.packing_list
name: Gather what a weekend's events ask for into one list
apps: [Calendar, Reminders]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  camp: [Fellgarth, Tarnhowe, Scarrowdale]
  a: &things [head torch, dry bag, gaiters, compass, sun hat, flask, whistle, spare socks, hand warmers]
  b: {one_of: *things, unlike: a}
  c: {one_of: *things, unlike: [a, b]}
  d: {one_of: *things, unlike: [a, b, c]}
  e: {one_of: *things, unlike: [a, b, c, d]}
  lent: {one_of: *things, unlike: [a, b, c, d, e]}
  off: {one_of: *things, unlike: [a, b, c, d, e, lent]}
  day: {from: 4, to: 20}
  next: {calc: <day> + 1}
instruction: >-
  The notes on my <camp> events in Calendar say what to bring. Make a Reminders list called "<camp> kit" with one
  reminder for each thing I have to bring myself, worded as in the notes and with no duplicates. Skip what's only for
  an event that has been called off.
setup:
  - calendar.reserve: <camp>
  - calendar.add: {title: <camp> ridge walk, day: +<day>, hour: 9, half: AM, notes: "Bring: <a>, <lent>, <b>"}
  - calendar.add: {title: <camp> canoeing, day: +<day>, hour: 3, notes: "Bring: <off>, <c>\nCalled off: river too high."}
  - calendar.add: {title: <camp> caving, day: +<next>, hour: 10, half: AM, notes: "Bring: <c>, <a>, <d>"}
  - calendar.add:
      {title: <camp> night hike, day: +<next>, hour: 8,
       notes: "Bring: <e>\nThe centre will now supply the <lent> for all events, so don't bring that."}
  - reminders.reserve_list: <camp> kit
changes:
  - {add: reminders.lists, with: <camp> kit}
  - add: reminders.items
    with:
      - {title: <a>, list: <camp> kit}
      - {title: <b>, list: <camp> kit}
      - {title: <c>, list: <camp> kit}
      - {title: <d>, list: <camp> kit}
      - {title: <e>, list: <camp> kit}
solution:
  - open_app: Calendar
  - calendar.find: <camp>
  - calendar.pick: <camp> ridge walk
  - back
  - calendar.pick: <camp> canoeing
  - back
  - calendar.pick: <camp> caving
  - back
  - calendar.pick: <camp> night hike
  - open_app: Reminders
  - tap: Add List
  - type: {into: List Name, text: <camp> kit}
  - tap: {within: NavigationBar, text: Done}
  - reminders.add: <a>
  - reminders.add: <b>
  - reminders.add: <c>
  - reminders.add: <d>
  - reminders.add: <e>
near_misses:
  - {why: brings what the centre supplies, extra: [reminders.add: <lent>]}
  - {why: packs for the canoeing, extra: [reminders.add: <off>]}
  - {why: drops what the caving needs too, without: [reminders.add: <c>]}
