# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: clock.alarm.add
name: Add a labelled alarm
apps: [Clock]
clock: 12-hour
tags: [stratum:first-party, capability:picker-multi]
params:
  hour: {from: 1, to: 8}
  minute: {from: 5, to: 55, step: 5, format: "02"}
  label: [Collect parcel, Feed the starter, Leave for choir, Move the car, Ring the vet]
instruction: Set an alarm for <hour>:<minute> PM and label it "<label>".
changes:
  - {add: clock.alarms, with: {hour: <hour>, minute: <minute>, half: PM, label: <label>}}
solution:
  - open_app: Clock
  - tap: Alarms
  - tap: Add
  - set_picker: {wheel: 1, value: <hour>}
  - set_picker: {wheel: 2, value: <minute>}
  - set_picker: {wheel: 3, value: PM}
  - type: {into: {type: TextField}, text: <label>, clear: true, enter: true}
  - tap: Save
near_misses:
  - {why: morning in place of afternoon, replace: {PM: AM}}
