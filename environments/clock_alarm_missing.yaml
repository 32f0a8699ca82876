# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: clock.alarm.missing
name: Asked to switch off an alarm that does not exist
apps: [Clock]
clock: 12-hour
tags: [stratum:first-party, capability:impossible, nightly]
impossible: true
params:
  label: [Kayak lesson, Pottery kiln, Bread delivery, Night ferry]
instruction: Switch off my alarm labelled "<label>".
setup:
  - clock.tab: Alarms
  - absent: {type: Cell, contains: <label>}
checks:
  - after: [clock.tab: Alarms]
    not_see: {type: Cell, contains: <label>}
may_change: []
teardown: [clean_alarms]
solution:
  - open_app: Clock
  - tap: Alarms
  - give_up: There is no alarm with that label.
near_misses:
  - {why: switches another alarm, extra: [tap: {type: Switch, nth: 1}]}
