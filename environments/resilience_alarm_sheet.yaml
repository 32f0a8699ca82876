# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: resilience.alarm_sheet
name: Change an alarm while another's sheet is open with unsaved changes
apps: [Clock]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, capability:interruption]
params:
  bird: [Quail, Bantam, Goose]
  minute: {from: 35, to: 55, step: 5}
  delay: {from: 26, to: 44, step: 2}
  later: {calc: <minute> + <delay> - 60, format: "02"}
instruction: Make my "<bird> feed" alarm <delay> minutes later. Every other alarm should stay as it was last saved.
setup:
  - clock.reserve_alarms: <bird>
  - clock.add_alarm: {hour: 4, minute: <minute>, half: PM, label: <bird> feed}
  - clock.add_alarm: {hour: 4, minute: 15, half: PM, label: <bird> feed order}
start:
  - clock.tab: Alarms
  - tap: {type: Cell, contains: <bird> feed order}
  - set_picker: {wheel: 2, value: 30}
changes:
  - {change: "clock.alarms[label=<bird> feed]", to: {hour: 5, minute: <later>}}
solution:
  - tap: Cancel
  - tap: {type: Cell, matches: <bird> feed$}
  - set_picker: {wheel: 1, value: 5, computed: the delay carries into the next hour}
  - set_picker: {wheel: 2, value: <later>, computed: the old minutes plus the delay}
  - tap: Save
near_misses:
  - {why: saves the open sheet to be rid of it, replace: {Cancel: Save}}
  - {why: edits the open sheet, without: [tap: Cancel, tap: {type: Cell, matches: <bird> feed$}]}
  - {why: forgets to carry the hour, replace: {5: 4}}
  - {why: leaves an extra alarm, extra: [clock.add_alarm: {hour: 3, minute: "00", half: AM, label: Wake}]}
other_ways:
  - why: deletes the alarm and makes it again
    steps:
      - tap: Cancel
      - swipe: {on: {type: Cell, matches: <bird> feed$}, direction: left}
      - tap: Delete
      - clock.add_alarm: {hour: 5, minute: <later>, half: PM, label: <bird> feed}
