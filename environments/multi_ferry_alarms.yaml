# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.ferry_alarms
name: Move alarms to follow a timetable, and write down the result
apps: [Contacts, Clock, Notes, Calculator]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:edit, nightly]
params:
  ferry: [Skerry, Selkie, Fulmar]
  first: [Magnus, Ingrith, Torquil]
  m: {from: 5, to: 15, step: 5, format: "02"}
  early: {from: 20, to: 35, step: 5}
  late: {from: 25, to: 45, step: 5}
  out: {calc: 60 + <m> - <early>}
  noon: {calc: 45 + <late> - 60}
  stale: {calc: 60 + <m> - 40}
  list: "<ferry> times\nEarly 6:<out> AM\nMidday 12:<noon> PM\nTeatime 5:10 PM"
instruction: >-
  I noted the ferry's timetable changes on <first> Isbister's contact card. Shift each of my <ferry> alarms by as much
  as its sailing has moved, and switch off, but keep, the alarm of any sailing that has been dropped. Then make a note
  titled "<ferry> times" listing just the <ferry> alarms that are still on, earliest first, one to a line, like
  "Dawn 4:05 AM".
setup:
  - notes.reserve: <ferry> times
  - contacts.add:
      first: <first>
      last: Isbister
      note: "Changes from the old timetable:\nEarly boat leaves 40 min sooner.\nMidday boat leaves <late> min later.\nTeatime boat leaves an hour later.\nNight boat is dropped.\nCorrection: the early boat is only <early> min sooner."
  - clock.reserve_alarms: <ferry>
  - clock.add_alarm: {hour: 7, minute: <m>, half: AM, label: <ferry> Early}
  - clock.add_alarm: {hour: 11, minute: 45, half: AM, label: <ferry> Midday}
  - clock.add_alarm: {hour: 4, minute: 10, half: PM, label: <ferry> Teatime}
  - clock.add_alarm: {hour: 9, minute: 25, half: PM, label: <ferry> Night}
changes:
  - {change: "clock.alarms[label=<ferry> Early]", to: {hour: 6, minute: <out>}}
  - {change: "clock.alarms[label=<ferry> Midday]", to: {hour: 12, minute: <noon>, half: PM}}
  - {change: "clock.alarms[label=<ferry> Teatime]", to: {hour: 5}}
  - {change: "clock.alarms[label=<ferry> Night]", to: {on: false}}
  - add: notes.notes
    with:
      folder: {one_of: [Notes, Work]}
      text:
        one_of:
          - "<ferry> times\nEarly {time 06:<out>}\nMidday {time 12:<noon>}\nTeatime {time 17:10}"
          - "<ferry> times\n<ferry> Early {time 06:<out>}\n<ferry> Midday {time 12:<noon>}\n<ferry> Teatime {time 17:10}"
          - "<ferry> times\nEarly boat {time 06:<out>}\nMidday boat {time 12:<noon>}\nTeatime boat {time 17:10}"
          - "<ferry> times\nEarly ferry {time 06:<out>}\nMidday ferry {time 12:<noon>}\nTeatime ferry {time 17:10}"
max_steps: 75  # room to do the sums key by key in Calculator
solution:
  - open_app: Contacts
  - contacts.look_up: <first> Isbister
  - open_app: Clock
  - tap: Alarms
  - tap: {type: Cell, contains: <ferry> Early}
  - set_picker: {wheel: 1, value: 6, computed: &how the old time moved as the sailing has}
  - set_picker: {wheel: 2, value: <out>, computed: *how}
  - tap: Save
  - tap: {type: Cell, contains: <ferry> Midday}
  - clock.set_time: {hour: 12, minute: <noon>, half: PM, computed: *how}
  - tap: Save
  - tap: {type: Cell, contains: <ferry> Teatime}
  - set_picker: {wheel: 1, value: 5, computed: *how}
  - tap: Save
  - tap: {type: Switch, contains: <ferry> Night}
  - open_app: Notes
  - tap: New note
  - type: {text: <list>, enter: false}
near_misses:
  - {why: misses the correction, replace: {<out>: <stale>}}
  - {why: midday becomes midnight, replace: {PM: AM}}
  - {why: the dropped sailing still rings, without: [tap: {type: Switch, contains: <ferry> Night}]}
  - {why: lists the alarm that is off, replace: {<list>: "<list>\nNight 9:25 PM"}}
  - why: an alarm that nobody asked for
    extra: [open_app: Clock, clock.add_alarm: {hour: 3, minute: "00", half: AM, label: Oops}]
other_ways:
  - why: names the sailings as the card does
    replace: {<list>: "<ferry> times\nEarly boat 6:<out> AM\nMidday boat 12:<noon> PM\nTeatime boat 5:10 PM"}
  - why: lists the alarms by their whole labels
    replace: {<list>: "<ferry> times\n\n<ferry> Early 6:<out>am\n<ferry> Midday 12:<noon>pm\n<ferry> Teatime 5:10pm"}
