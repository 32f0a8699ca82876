# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.trip_from_note
name: Put a trip from a note into the calendar
apps: [Notes, Calendar]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  town: [Aldermouth, Brackenfirth, Corriemuir, Dunsallow]
  out: {from: 12, to: 35}
  planned: {calc: <out> + 3}
  home: {calc: <out> + 4}
  a: {from: 5, to: 55, step: 5, format: "02"}
  b: {from: 5, to: 55, step: 5, format: "02", unlike: a}
  c: {from: 5, to: 55, step: 5, format: "02"}
  d: {from: 5, to: 55, step: 5, format: "02"}
  platform: {from: 2, to: 9}
  changed: {from: 11, to: 16}
instruction: >-
  Put both trains from my note "<town> trip" in my calendar, as they now stand, from departure to arrival. Call them
  "Train to <town>" and "Train from <town>", and make each one's location the platform it leaves from, like "Platform 1".
  Add no other details.
setup:
  - notes.add:
      title: <town> trip
      body: "Out: <@today+<out>:%A, %B %-d>, 9:<a> AM from Platform <platform>, arrives 1:<b> PM.\n\
        Back: <@today+<planned>:%A, %B %-d>, 4:<c> PM from Platform 10, arrives 8:<d> PM.\n\
        Hotel check-in is from 3 PM.\n\
        Update: staying one more night. Same train home, a day later.\n\
        Update: the train out now leaves from Platform <changed>."
  - calendar.reserve: <town>
changes:
  - add: calendar.events
    with:
      - title: Train to <town>
        location: Platform <changed>
        start: <@today+<out>> 09:<a>
        end: <@today+<out>> 13:<b>
        calendar: &calendar {one_of: [Home, Work, Family]}
      - title: Train from <town>
        location: Platform 10
        start: <@today+<home>> 16:<c>
        end: <@today+<home>> 20:<d>
        calendar: *calendar
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <town>}
  - tap: {type: Cell, text: <town> trip}
  - open_app: Calendar
  - calendar.new: Train to <town>
  - calendar.set_place: Platform <changed>
  - calendar.set_day: +<out>
  - calendar.set_time: {hour: 9, minute: <a>, half: AM}
  - calendar.set_time: {row: Ends, hour: 1, minute: <b>, half: PM}
  - calendar.save
  - calendar.new: Train from <town>
  - calendar.set_place: Platform 10
  - calendar.set_day: +<home>
  - calendar.set_time: {hour: 4, minute: <c>, half: PM}
  - calendar.set_time: {row: Ends, hour: 8, minute: <d>, half: PM}
  - calendar.save
near_misses:
  - {why: misses the extra night, replace: {+<home>: +<planned>}}
  - {why: the old platform, replace: {Platform <changed>: Platform <platform>}}
