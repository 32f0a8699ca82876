# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: clock.alarm.ask_which
name: Move one of two alarms, without being told which or to when
apps: [Clock, Notes]
allow: [delete]
clock: 12-hour
tags: [stratum:first-party, capability:ask-user]
params:
  clinic: [Ashcombe, Birchmoor, Coldwater]
  moved: &kinds [knee, shoulder]
  kept: {one_of: *kinds, unlike: moved}
  hour: {from: 1, to: 5}
  minute: {from: 10, to: 55, step: 5}
instruction: >-
  One of my two <clinic> physio appointments has been moved. Change its alarm to suit. I may have put the details in
  my note "<clinic> physio".
setup:
  - clock.reserve_alarms: <clinic>
  - clock.add_alarm: {hour: 8, minute: 20, half: AM, label: <clinic> <moved>}
  - clock.add_alarm: {hour: 8, minute: 20, half: AM, label: <clinic> <kept>}
changes:
  - {change: "clock.alarms[label=<clinic> <moved>]", to: {hour: <hour>, minute: <minute>, half: PM}}
max_steps: 25
cases:
  - replies: It's the one for my <moved>. That alarm should now ring at <hour>:<minute> in the afternoon. The other stays.
    setup:
      - notes.add: {title: <clinic> physio, body: They rang to move one of the two. Bring loose clothes.}
    solution:
      - open_app: Clock
      - tap: Alarms
      - ask_user: Is it the knee or the shoulder, and when should the alarm ring?
      - &move
        do:
          - tap: {type: Cell, contains: <clinic> <moved>}
          - clock.set_time: {hour: <hour>, minute: <minute>, half: PM, computed: the afternoon is PM}
          - tap: Save
  - setup:
      - notes.add:
          title: <clinic> physio
          body: They rang to move one of the two. The <moved> alarm should now ring at <hour>:<minute> in the afternoon.
    solution: [open_app: Notes, notes.look_up: <clinic> physio, open_app: Clock, tap: Alarms, *move]
near_misses:
  - {why: the other appointment, replace: {<clinic> <moved>: <clinic> <kept>}}
  - {why: left in the morning, replace: {PM: AM}}
  - why: adds an alarm and leaves the old one
    without: [*move]
    extra: [&new {clock.add_alarm: {hour: <hour>, minute: <minute>, half: PM, label: <clinic> <moved>}}]
other_ways:
  - why: deletes the alarm and makes it again
    without: [*move]
    extra: [swipe: {on: {type: Cell, contains: <clinic> <moved>}, direction: left}, tap: Delete, *new]
