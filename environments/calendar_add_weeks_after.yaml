# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.add.weeks_after
name: Add an event some weeks after another
apps: [Calendar]
allow: [delete]
clock: 12-hour
tags: [stratum:first-party, capability:date-navigate, nightly]
params:
  pet: [Brambleton, Wigglesby, Marzipaw, Tuppenny]
  first: {from: 3, to: 8}
  day: {from: 10, to: 20}
  weeks: {from: 5, to: 9}
  due: {calc: <day> + 7 * <weeks>}
  wrong: {calc: <first> + 7 * <weeks>}
instruction: >-
  The vet wants to see <pet> again exactly <weeks> weeks after the operation that's in my calendar. Add an all-day event
  called "<pet> check-up" on that day.
setup:
  - calendar.reserve: <pet>
  - calendar.add: {title: <pet> blood test before operation, day: +<first>, hour: 2}
  - calendar.add: {title: <pet> operation, day: +<day>, hour: 9, half: AM}
changes:
  - add: calendar.events
    with:
      title: <pet> check-up
      all_day: true
      start: <@today+<due>> 00:00
      end: <@today+<due>> 00:00
      calendar: {any: none was named}
max_steps: 50  # room to page through the weeks
solution:
  - open_app: Calendar
  - calendar.find: <pet>
  - tap: Cancel
  - calendar.new: <pet> check-up
  - tap: {type: Switch, label: All-day}
  - calendar.set_day: +<due>
  - calendar.save
near_misses:
  - {why: counts from the blood test, replace: {+<due>: +<wrong>}}
  - {why: not all day, without: [tap: {type: Switch, label: All-day}]}
other_ways:
  - why: by the wheels for the month and the year
    steps:
      - open_app: Calendar
      - calendar.new: <pet> check-up
      - tap: {type: Switch, label: All-day}
      - tap: {type: Button, row: Starts, matches: '\d'}
      - tap: {type: Button, label: Month}
      - set_picker: {wheel: 1, value: "<@today+<due>:%B>"}
      - set_picker: {wheel: 2, value: "<@today+<due>:%Y>"}
      - tap: {type: Button, label: Month}
      - calendar.pick_day: +<due>
      - calendar.save
  - why: sets a time before making it all-day
    steps:
      - open_app: Calendar
      - calendar.new: <pet> check-up
      - calendar.set_day: +<due>
      - calendar.set_time: {hour: 2, minute: 30, half: PM}
      - tap: {type: Switch, label: All-day}
      - calendar.save
