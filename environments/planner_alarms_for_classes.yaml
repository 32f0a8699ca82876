# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.alarms_for_classes
name: Set weekly alarms for when to leave for each class
apps: [Calendar, Notes, Clock, Calculator]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:picker-multi]
params:
  school: [Kelderby, Wyvenhoe, Ashmorrow]
  day: {from: 2, to: 6}
  next: {calc: <day> + 1}
  mill: {from: 21, to: 44}
  old: {calc: <mill> - 8}
  quay: {from: 16, to: 48}
  barn: {from: 12, to: 34}
  first: {calc: 65 - <mill>}
  stale: {calc: 65 - <old>}
  second: {calc: 55 - <quay>, format: "02"}
  third: {calc: 35 - <barn>, format: "02"}
instruction: >-
  The <school> classes in my calendar on <@today+<day>:%A, %B %-d> will be at the same times every week. For each one,
  set an alarm for when I have to leave home to get there 10 minutes early, repeating on that day of the week and
  labelled with the event's title. My note "<school> journeys" says how long each journey takes.
setup:
  - notes.add:
      title: <school> journeys
      body: "From home:\nThe Mill: <old> min\nThe Quay: <quay> min\nThe Barn: <barn> min\nQuay Annexe: 55 min\n\
        Now that the bridge is shut, The Mill takes 8 min longer than it says above."
  - calendar.reserve: <school>
  - calendar.add: {title: <school> weaving, day: +<day>, hour: 8, minute: 15, half: AM, place: The Mill}
  - calendar.add: {title: <school> drawing, day: +<day>, hour: 12, minute: "05", place: The Quay}
  - calendar.add: {title: <school> pottery, day: +<day>, hour: 6, minute: 45, place: The Barn}
  - calendar.add: {title: <school> printing, day: +<next>, hour: 2, place: Quay Annexe}
changes:
  - add: clock.alarms
    with:
      - {hour: 7, minute: <first>, half: AM, label: <school> weaving, repeat: &weekday ["<@today+<day>:%A>"]}
      - {hour: 11, minute: <second>, half: AM, label: <school> drawing, repeat: *weekday}
      - {hour: 6, minute: <third>, half: PM, label: <school> pottery, repeat: *weekday}
max_steps: 125  # room to do the sums key by key in Calculator
solution:
  - open_app: Calendar
  - calendar.find: <school>
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <school>}
  - tap: {type: Cell, text: <school> journeys}
  - open_app: Clock
  - tap: Alarms
  - tap: Add
  - set_picker: {wheel: 1, value: 7, computed: &sum the start less the journey and 10 minutes}
  - set_picker: {wheel: 2, value: <first>, computed: *sum}
  - set_picker: {wheel: 3, value: AM}
  - &weekly
    do: [tap: Repeat, tap: "Every <@today+<day>:%A>", back]
  - type: {into: {type: TextField}, text: <school> weaving, clear: true, enter: true}
  - tap: Save
  - tap: Add
  - set_picker: {wheel: 1, value: 11, computed: *sum}
  - set_picker: {wheel: 2, value: <second>, computed: *sum}
  - set_picker: {wheel: 3, value: AM}
  - *weekly
  - type: {into: {type: TextField}, text: <school> drawing, clear: true, enter: true}
  - tap: Save
  - tap: Add
  - set_picker: {wheel: 1, value: 6, computed: *sum}
  - set_picker: {wheel: 2, value: <third>, computed: *sum}
  - set_picker: {wheel: 3, value: PM}
  - *weekly
  - type: {into: {type: TextField}, text: <school> pottery, clear: true, enter: true}
  - tap: Save
near_misses:
  - {why: misses that the bridge is shut, replace: {<first>: <stale>}}
  - {why: the alarms do not repeat, without: [*weekly]}
