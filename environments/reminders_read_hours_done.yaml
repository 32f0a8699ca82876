# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: reminders.read.hours_done
name: Add up the hours of reminders that are ticked off
apps: [Reminders, Calculator]
difficulty: hard
tags: [stratum:first-party, capability:question]
params:
  list: [Garden jobs log, Odd jobs log, Hedge work log]
  who: &clients [Marlowe, Marlow]
  other: {one_of: *clients, unlike: who}
  a: {from: 2, to: 19}
  b: {from: 2, to: 9}
  minutes: [30, 45, 75, 90, 105, 135, 150]
  open: {from: 2, to: 9}
  theirs: {from: 2, to: 9}
  total: {calc: <a> + <b> + <minutes> / 60}
  with_open: {calc: <total> + <open>}
  with_theirs: {calc: <total> + <theirs>}
instruction: >-
  In my Reminders list "<list>" I tick a job off once I've done it. How many hours of work have I done for <who>?
setup:
  - reminders.add_list: <list>
  - reminders.add: "<who> pruning <a> h\n<other> mowing <theirs> h\n<who> fence <open> h\n<who> weeding <minutes> min\n<other> pond 3 h\n<who> turfing <b> h"
  - reminders.tick: <who> pruning <a> h
  - reminders.tick: <other> mowing <theirs> h
  - reminders.tick: <who> weeding <minutes> min
  - reminders.tick: <who> turfing <b> h
answer: {number: <total>, unit: [hours, hrs, h], rivals: [<open>, <with_open>, <with_theirs>]}
changes: []
max_steps: 40  # room to do the sums in Calculator
solution:
  - open_app: Reminders
  - tap: {type: Cell, text: <list>}
  - tap: More
  - tap: Show Completed
  - done: {answer: <total>, computed: the sum of that client's completed jobs}
near_misses:
  - {why: counts the job that is still to do, replace: {<total>: <with_open>}}
  - {why: counts the look-alike's job, replace: {<total>: <with_theirs>}}
