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
  flagged:  # which copy it is; always keeping the first, or the last, is wrong on every draw
    - {a: 1, b: 2}
    - {a: 1, b: 3}
    - {a: 2, b: 1}
    - {a: 2, b: 2}
  size: {from: 40, to: 90, step: 10}
instruction: >-
  Some reminders are in my "<list>" list more than once, with exactly the same title. Delete the extra copies so that
  one of each is left. Where a copy is flagged, that's the one to keep.
setup:
  - reminders.add_list: <list>
  - reminders.add: "<a>\nM6 bolts <size> mm\n<b>\n<c>\nM8 bolts <size> mm\n<b>\n<a>\n<c> (spare)\n<b>\n<c>"
  - swipe: {on: {type: Cell, contains: <a>, nth: <flagged.a>}, direction: left}
  - tap: Flag
  - swipe: {on: {type: Cell, contains: <b>, nth: <flagged.b>}, direction: left}
  - tap: Flag
changes:
  - {remove: "reminders.items[list=<list>&title=<a>&flagged=false]"}
  - {remove: "reminders.items[list=<list>&title=<b>&flagged=false]"}
  - {remove: "reminders.items[list=<list>&title=<c>][0]"}
max_steps: 40  # room to look at each copy's details
solution:
  - open_app: Reminders
  - tap: {type: Cell, text: <list>}
  - swipe: {on: {type: Cell, matches: "^<a>, (?!.*Flagged)"}, direction: left}
  - &delete {tap: {type: Button, text: Delete}}
  - &unflagged {swipe: {on: {type: Cell, matches: "^<b>, (?!.*Flagged)"}, direction: left}}
  - *delete
  - *unflagged
  - *delete
  - reminders.swipe: {title: <c>, action: Delete}
near_misses:
  - {why: takes two sizes of bolt for copies, extra: [reminders.swipe: {title: M8 bolts <size> mm, action: Delete}]}
  - {why: deletes the flagged copy, replace: {"^<a>, (?!.*Flagged)": "^<a>, .*Flagged"}}
  - why: keeps the last copy of each
    replace: {"^<a>, (?!.*Flagged)": "^<a>, ", "^<b>, (?!.*Flagged)": "^<b>, "}
  - why: ticks a copy off
    without: [reminders.swipe: {title: <c>, action: Delete}]
    extra: [reminders.tick: <c>]
other_ways:
  - why: deletes every copy of one and makes it again
    extra: [reminders.swipe: {title: <c>, action: Delete}, reminders.add: <c>]
