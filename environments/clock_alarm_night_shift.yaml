# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: clock.alarm.night_shift
name: Set a repeating alarm just after midnight
apps: [Clock]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, capability:picker-multi]
params:
  label: [Check the lambs, Turn the cheeses, Stoke the kiln, Log the tide]
  start: {from: 35, to: 55, step: 5}
  lead: {from: 12, to: 29}
  minute: {calc: <start> - <lead>, format: "02"}
  sound: [Canopy, Chalet, Daybreak, Departure]
instruction: >-
  My rounds start <start> minutes after midnight, in the first hour of every Monday, Wednesday and Saturday. Set one
  repeating alarm for <lead> minutes before they start, labelled "<label>", with the <sound> sound and no snoozing.
setup:
  - clock.reserve_alarms: <label>
changes:
  - add: clock.alarms
    with:
      hour: 12
      minute: <minute>
      half: AM
      label: <label>
      repeat: [Monday, Wednesday, Saturday]
      sound: <sound>
      snooze: false
solution:
  - open_app: Clock
  - tap: Alarms
  - tap: Add
  - clock.set_time: {hour: 12, minute: <minute>, half: AM, computed: the start less the lead}
  - type: {into: {type: TextField}, text: <label>, clear: true, enter: true}
  - tap: Repeat
  - tap: Every Monday
  - tap: Every Wednesday
  - tap: Every Saturday
  - back
  - tap: Sound
  - tap: <sound>
  - back
  - tap: {type: Switch, label: Snooze}
  - tap: Save
near_misses:
  - {why: just after noon, replace: {AM: PM}}
  - {why: forgets the lead, replace: {<minute>: <start>}}
  - {why: a wrong day, replace: {Every Saturday: Every Sunday}}
  - {why: the default sound, without: [tap: <sound>]}
  - {why: snooze left on, without: [tap: {type: Switch, label: Snooze}]}
