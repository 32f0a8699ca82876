# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.add.overnight
name: Add a journey that ends on the next day
apps: [Calendar]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, capability:picker-multi]
params:
  town: [Varnholt, Ostermere, Quillhaven, Drummelby]
  day: {from: 9, to: 45}
  next: {calc: <day> + 1}
  hour: {from: 8, to: 10}
  minute: {from: 35, to: 55, step: 5}
  hours: {from: 7, to: 10}
  minutes: {from: 30, to: 50, step: 5}
  end_hour: {calc: <hour> + <hours> - 11}
  end_minute: {calc: <minute> + <minutes> - 60, format: "02"}
  early: {calc: <end_hour> - 1}
  hour_24: {calc: <hour> + 12}
instruction: >-
  My sleeper train leaves at <hour>:<minute> PM on <@today+<day>:%A, %B %-d> and takes <hours> hours <minutes> minutes.
  Put the whole journey in my calendar as "Sleeper to <town>", with an alert 2 hours before it leaves.
setup:
  - calendar.reserve: <town>
changes:
  - add: calendar.events
    with:
      title: Sleeper to <town>
      location: {one_of: ["", <town>]}
      start: <@today+<day>> <hour_24>:<minute>
      end: <@today+<next>> 0<end_hour>:<end_minute>
      alert: 2 hours before
      calendar: {any: none was named}
max_steps: 50
solution:
  - open_app: Calendar
  - calendar.new: Sleeper to <town>
  - calendar.set_day: +<day>
  - calendar.set_time: {hour: <hour>, minute: <minute>, half: PM}
  - calendar.set_day: {row: Ends, day: +<next>}
  - calendar.set_time: {row: Ends, hour: <end_hour>, minute: <end_minute>, half: AM, computed: the start plus the length}
  - calendar.choose: {row: Alert, option: 2 hours before}
  - calendar.save
near_misses:
  - {why: the minutes are not carried into the hour, replace: {<end_hour>: <early>}}
  - {why: "ends on the same day, which cannot be saved", without: [calendar.set_day: {row: Ends, day: +<next>}]}
  - {why: no alert, without: [calendar.choose: {row: Alert, option: 2 hours before}]}
