# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.course_changes
name: Bring a course's events into line with a note of changes
apps: [Notes, Calendar]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:search]
params:
  school: [Saddleworthy, Lanternfold, Coppicegate]
  one: {from: 3, to: 12}
  two: {calc: <one> + 4}
  three: {calc: <one> + 9}
  four: {calc: <one> + 15}
  five: {calc: <one> + 19}
  moved: {calc: <five> + 2}
  minute: {from: 10, to: 50, step: 5}
  room: {from: 11, to: 39}
instruction: My note "<school> changes" lists changes to my <school> course. Make my calendar match how things now stand.
setup:
  - notes.add:
      title: <school> changes
      body: "The classes on <@today+<one>:%B %-d> and <@today+<three>:%B %-d> are cancelled: delete them.\n\
        The class on <@today+<two>:%B %-d> moves to Room <room>.\n\
        The class on <@today+<four>:%B %-d> starts at the usual time but ends at 8:<minute> PM.\n\
        The last class is two days later than planned, at 10:<minute> AM, and is as long as before.\n\
        Later: they found a tutor for the first class, so it goes ahead after all."
  - calendar.reserve: <school>
  - calendar.add: {title: <school> knots, day: +<one>, hour: 6, end_hour: 7, place: Room 2}
  - calendar.add: {title: <school> charts, day: +<two>, hour: 6, end_hour: 7, place: Room 2}
  - calendar.add: {title: <school> tides, day: +<three>, hour: 6, end_hour: 7, place: Room 2}
  - calendar.add: {title: <school> weather, day: +<four>, hour: 6, end_hour: 7, place: Room 2}
  - calendar.add: {title: <school> signals, day: +<five>, hour: 6, end_hour: 7, place: Room 2}
changes:
  - {remove: "calendar.events[title=<school> tides]"}
  - {change: "calendar.events[title=<school> charts]", to: {location: Room <room>}}
  - {change: "calendar.events[title=<school> weather]", to: {end: "<@today+<four>> 20:<minute>"}}
  - change: "calendar.events[title=<school> signals]"
    to: {start: "<@today+<moved>> 10:<minute>", end: "<@today+<moved>> 11:<minute>"}
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <school>}
  - tap: {type: Cell, text: <school> changes}
  - open_app: Calendar
  - calendar.find: <school>
  - calendar.pick: <school> tides
  - calendar.delete
  - calendar.pick: <school> charts
  - tap: Edit
  - calendar.set_place: Room <room>
  - calendar.save
  - back
  - calendar.pick: <school> weather
  - tap: Edit
  - calendar.set_time: {row: Ends, hour: 8, minute: <minute>, half: PM}
  - calendar.save
  - back
  - calendar.pick: <school> signals
  - tap: Edit
  - calendar.set_day: +<moved>
  - calendar.set_time: {hour: 10, minute: <minute>, half: AM}
  - calendar.save
near_misses:
  - {why: deletes the class that goes ahead, extra: [back, calendar.pick: <school> knots, calendar.delete]}
  - {why: the last class stays on its day, without: [calendar.set_day: +<moved>]}
  - {why: moves the start in place of the end, replace: {Ends: Starts}}
