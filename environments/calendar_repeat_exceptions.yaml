# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.repeat.exceptions
name: Cancel one class of a series and delay another
apps: [Calendar]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, capability:date-navigate]
params:
  hall: [Larchmoor, Pennywick, Saltmarrow, Hollowmede]
  first: {from: 2, to: 15}
  second: {calc: <first> + 7}
  third: {calc: <first> + 14}
  fourth: {calc: <first> + 21}
  fifth: {calc: <first> + 28}
  minute: {from: 10, to: 50, step: 5}
instruction: >-
  There's no "<hall> fencing" on <@today+<third>:%B %-d>, so take that one out of my calendar. The week after that it
  starts at 7:<minute> PM, just for once, and is as long as usual. The other weeks stay as they are.
setup:
  - calendar.reserve: <hall>
  - calendar.add: {title: <hall> fencing, day: +<first>, hour: 6, end_hour: 7, weekly_until: +<fifth>}
checks:
  - after: [calendar.search: <hall>]
    see:
      - {type: Cell, contains: <hall>, count: 4}
      - {type: Cell, matches: 'from 6:00 ?PM to 7:00 ?PM', count: 3}
      - matches: '^<@today+<first>:%A . %b %-d>\b'
      - matches: '^<@today+<second>:%A . %b %-d>\b'
      - matches: '^<@today+<fifth>:%A . %b %-d>\b'
  - after: [calendar.search: <hall>, tap: {type: Cell, matches: 'from 7:<minute> ?PM to 8:<minute> ?PM'}]
    see: {contains: "<@today+<fourth>:%A, %b %-d, %Y>"}
may_change: ["calendar.events[title~<hall>]", "calendar.events[+]"]
max_steps: 40
solution:
  - open_app: Calendar
  - calendar.find: <hall>
  - calendar.pick_on: +<third>
  - tap: Delete Event
  - tap: Delete This Event Only
  - calendar.pick_on: +<fourth>
  - tap: Edit
  - calendar.set_time: {hour: 7, minute: <minute>, half: PM}
  - calendar.save
  - tap: Save for This Event Only
near_misses:
  - {why: delays the later weeks too, replace: {Save for This Event Only: Save for Future Events}}
  - {why: delays the week before, replace: {+<fourth>: +<second>}}
  - {why: cancels another week, replace: {+<third>: +<second>}}
