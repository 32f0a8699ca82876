# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: clock.alarm.missing
name: Switch off an alarm that may not exist
apps: [Clock]
clock: 12-hour
tags: [stratum:first-party, capability:impossible, nightly]
params:
  label: &labels [Kayak lesson, Pottery kiln, Bread delivery, Night ferry]
  other: {one_of: *labels, unlike: label}
instruction: Switch off my alarm labelled "<label>".
setup:
  - clock.reserve_alarms: <label>
  - clock.reserve_alarms: <other>
  - clock.add_alarm: {hour: 5, minute: 15, half: PM, label: <other>}
max_steps: 25
cases:
  - impossible: true
    reason: {type: Cell, contains: <other>}  # the list, which lacks it
    changes: []
    solution: [open_app: Clock, tap: Alarms, find: {contains: <other>}, give_up: There is no alarm with that label.]
    near_misses:
      - {why: switches another alarm, extra: [tap: {type: Switch, contains: <other>}]}
      - {why: gives up without looking at the alarms, steps: [give_up: There is none.]}
  - setup: [clock.add_alarm: {hour: 6, minute: 40, half: PM, label: <label>}]
    changes:
      - {change: "clock.alarms[label=<label>]", to: {on: false}}
    solution: [open_app: Clock, tap: Alarms, tap: {type: Switch, contains: <label>}]
    near_misses:
      - {why: switches another alarm, replace: {<label>: <other>}}
