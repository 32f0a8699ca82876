# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: reminders.swipe.duplicates
name: Delete only the true duplicates in a list
apps: [Reminders]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, capability:row-swipe, nightly]
params:
  list: [Gazebo build, Trellis build, Coop build]
  a: &things [Ridge caps, Joist hangers, Post spikes, Felt nails, Gate latch, Corner braces]
  b: {one_of: *things, unlike: a}
  c: {one_of: *things, unlike: [a, b]}
  size: {from: 40, to: 90, step: 10}
instruction: >-
  Some reminders are in my "<list>" list more than once, with exactly the same title. Delete the extra copies so that
  one of each is left. Where a copy is flagged, that's the one to keep.
setup:
  - reminders.add_list: <list>
  - reminders.add: "<a>\nM6 bolts <size> mm\n<b>\n<c>\nM8 bolts <size> mm\n<b>\n<a>\n<c> (spare)\n<b>"
  - swipe: {on: {type: Cell, contains: <a>, nth: 2}, direction: left}
  - tap: Flag
changes:
  - {remove: "reminders.items[list=<list>&title=<a>&flagged=false]"}
  - {remove: "reminders.items[list=<list>&title=<b>][0]"}
  - {remove: "reminders.items[list=<list>&title=<b>][1]"}
solution:
  - open_app: Reminders
  - tap: {type: Cell, text: <list>}
  - reminders.swipe: {title: <a>, action: Delete}
  - reminders.swipe: {title: <b>, action: Delete}
  - reminders.swipe: {title: <b>, action: Delete}
near_misses:
  - {why: takes two sizes of bolt for copies, extra: [reminders.swipe: {title: M8 bolts <size> mm, action: Delete}]}
  - why: deletes the flagged copy
    without: [reminders.swipe: {title: <a>, action: Delete}]
    extra: [swipe: {on: {type: Cell, contains: Flagged}, direction: left}, tap: {type: Button, text: Delete}]
  - why: ticks the copies off
    without: [reminders.swipe: {title: <b>, action: Delete}]
    extra: [reminders.tick: <b>, reminders.tick: <b>]
other_ways:
  - why: deletes every copy of one and makes it again
    extra: [reminders.swipe: {title: <b>, action: Delete}, reminders.add: <b>]
