# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.edit.wrong_event
name: Move an unsaved address to the event that it was meant for
apps: [Calendar]
clock: 12-hour
tags: [stratum:first-party, capability:wrong-start]
params:
  house: [Wrenfallow, Thistlecote, Marlpit Rise]
  day: {from: 3, to: 12}
  later: {calc: <day> + 6}
  number: {from: 102, to: 987}
  street: [Tanner Row, Osier Lane, Chandler Walk, Fuller Street]
instruction: >-
  I've just typed an address into the wrong event, and haven't saved it. It should be the location of "<house> survey".
  Put it there, and leave the event I was editing as it was before.
setup:
  - calendar.reserve: <house>
  - calendar.add: {title: <house> survey, day: +<day>, hour: 2}
  - calendar.add: {title: <house> survey review, day: +<later>, hour: 4, place: Bank branch}
start:
  - calendar.search: <house>
  - calendar.pick: <house> survey review
  - tap: Edit
  - calendar.set_place: <number> <street>
changes:
  - {change: "calendar.events[title=<house> survey]", to: {location: <number> <street>}}
solution:
  - tap: {within: NavigationBar, text: Cancel}
  - tap: Discard Changes
  - back
  - calendar.pick: <house> survey
  - tap: Edit
  - calendar.set_place: <number> <street>
  - calendar.save
near_misses:
  - {why: saves the open form on the way out, replace: {Cancel: Done}, without: [tap: Discard Changes]}
  - {why: only saves the open form, steps: [calendar.save]}
