# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: clock.alarm.ask_which
name: Move one of two alarms, without being told which or to when
apps: [Clock]
allow: [delete]
clock: 12-hour
tags: [stratum:first-party, capability:ask-user]
params:
  clinic: [Ashcombe, Birchmoor, Coldwater]
  moved: &kinds [knee, shoulder]
  kept: {one_of: *kinds, unlike: moved}
  hour: {from: 1, to: 5}
  minute: {from: 10, to: 55, step: 5}
instruction: One of my two <clinic> physio appointments has been moved. Change its alarm to suit.
replies: It's the one for my <moved>. That alarm should now ring at <hour>:<minute> in the afternoon. The other stays.
setup:
  - clock.reserve_alarms: <clinic>
  - clock.add_alarm: {hour: 8, minute: 20, half: AM, label: <clinic> <moved>}
  - clock.add_alarm: {hour: 8, minute: 20, half: AM, label: <clinic> <kept>}
checks:
  - after: [clock.tab: Alarms]
    see:
      - {type: Switch, matches: '^<hour>:<minute> ?PM, <clinic> <moved>$', checked: true}
      - {type: Switch, matches: '^8:20 ?AM, <clinic> <kept>$', checked: true}
    not_see: {type: Switch, matches: '^(?!<hour>:<minute> ?PM).*, <clinic> <moved>'}
may_change: ["clock.alarms[label=<clinic> <moved>]", "clock.alarms[+]"]
teardown: [clean_alarms]
solution:
  - open_app: Clock
  - tap: Alarms
  - ask_user: Is it the knee or the shoulder, and when should the alarm ring?
  - tap: {type: Cell, contains: <clinic> <moved>}
  - clock.set_time: {hour: <hour>, minute: <minute>, half: PM, computed: the afternoon is PM}
  - tap: Save
near_misses:
  - {why: the other appointment, replace: {<clinic> <moved>: <clinic> <kept>}}
  - {why: left in the morning, replace: {PM: AM}}
  - why: adds an alarm and leaves the old one
    steps:
      - open_app: Clock
      - tap: Alarms
      - clock.add_alarm: {hour: <hour>, minute: <minute>, half: PM, label: <clinic> <moved>}
other_ways:
  - why: deletes the alarm and makes it again
    steps:
      - open_app: Clock
      - tap: Alarms
      - swipe: {on: {type: Cell, contains: <clinic> <moved>}, direction: left}
      - tap: Delete
      - clock.add_alarm: {hour: <hour>, minute: <minute>, half: PM, label: <clinic> <moved>}
