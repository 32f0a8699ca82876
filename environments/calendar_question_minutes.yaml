# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.question.minutes
name: Add up the lessons that are still on
apps: [Calendar, Calculator]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, capability:question]
params:
  pupil: [Peverell, Oddington, Quarrender]
  a: {from: 5, to: 55, step: 5, format: "02"}
  b: {from: 5, to: 55, step: 5, format: "02"}
  c: {from: 20, to: 55, step: 5, format: "02"}
  d: {from: 5, to: 55, step: 5, format: "02"}
  day_a: {from: 2, to: 16}
  day_b: {from: 2, to: 16, unlike: day_a}
  day_c: {from: 2, to: 16, unlike: [day_a, day_b]}
  day_d: {from: 2, to: 16, unlike: [day_a, day_b, day_c]}
  day_prepared: {from: 2, to: 16, unlike: [day_a, day_b, day_c, day_d]}
  first_ends: {from: 4, to: 5}
  last_ends: {from: 6, to: 8}
  total: {calc: (60 * (<first_ends> - 3) + <a> - 15) + (20 + <b>) + (60 * (<last_ends> - 5) + <d> - 25)}
  with_cancelled: {calc: <total> + 60 + <c>}
  without_kept: {calc: <total> - 20 - <b>}
instruction: >-
  How many minutes of "<pupil> tutoring" are in my calendar altogether? Count the lessons themselves, not my
  preparation, and leave out any lesson that its notes say is off.
setup:
  - calendar.reserve: <pupil>
  - calendar.add: {title: <pupil> tutoring, day: +<day_a>, hour: 3, minute: 15, end_hour: <first_ends>, end_minute: <a>}
  - calendar.add: {title: <pupil> tutoring preparation, day: +<day_prepared>, hour: 1}
  - calendar.add:
      {title: <pupil> tutoring, day: +<day_b>, hour: 4, minute: 40, end_hour: 5, end_minute: <b>,
       notes: "Cancelled for the school trip. Update: the trip was postponed, so this lesson is back on."}
  - calendar.add:
      {title: <pupil> tutoring, day: +<day_c>, hour: 2, end_hour: 3, end_minute: <c>, notes: "Off: they are away that day."}
  - calendar.add: {title: <pupil> tutoring, day: +<day_d>, hour: 5, minute: 25, end_hour: <last_ends>, end_minute: <d>}
changes: []
answer: {number: <total>, unit: [minutes, min], rivals: [<with_cancelled>, <without_kept>]}
max_steps: 90  # room to do the sums key by key in Calculator
solution:
  - open_app: Calendar
  - calendar.find: <pupil>
  - calendar.pick_on: +<day_a>
  - back
  - calendar.pick_on: +<day_b>
  - back
  - calendar.pick_on: +<day_c>
  - back
  - calendar.pick_on: +<day_d>
  - done: {answer: <total>, computed: the lengths of the three lessons that are on}
near_misses:
  - {why: counts the lesson that is off, replace: {<total>: <with_cancelled>}}
  - {why: leaves out the lesson that is back on, replace: {<total>: <without_kept>}}
