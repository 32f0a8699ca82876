# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.file.missing
name: Asked to move an event to a calendar that does not exist
apps: [Calendar]
clock: 12-hour
tags: [stratum:first-party, capability:impossible]
impossible: true
params:
  club: [Eelbrook, Tarnwater, Sculler Reach]
  day: {from: 3, to: 20}
instruction: >-
  Move my "<club> regatta" event into my existing "<club> Seniors" calendar. Don't make or rename any calendars.
replies: It has to be that very calendar. If it isn't there, leave everything as it is.
setup:
  - calendar.reserve_calendar: <club> Seniors
  - calendar.reserve_calendar: <club> Juniors
  - calendar.add_calendar: <club> Juniors
  - calendar.reserve: <club>
  - calendar.add: {title: <club> regatta, day: +<day>, hour: 1}
checks:
  - after: [calendar.open: <club> regatta]
    not_see: {type: Cell, matches: "^Calendar, <club>"}
  - after: [calendar.calendars]
    not_see: {type: Cell, text: <club> Seniors}
may_change: []
solution:
  - open_app: Calendar
  - tap: Calendars
  - give_up: There is no calendar of that name, only one for the juniors.
near_misses:
  - why: settles for the juniors' calendar
    extra:
      - calendar.save
      - calendar.find: <club>
      - calendar.pick: <club> regatta
      - calendar.choose: {row: Calendar, option: <club> Juniors}
  - {why: makes the calendar, extra: [calendar.add_calendar: <club> Seniors]}
