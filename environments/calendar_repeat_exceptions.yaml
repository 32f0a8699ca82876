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
changes:
  - add: calendar.events
    with:
      title: <hall> fencing
      start: <@today+<fourth>> 19:<minute>
      end: <@today+<fourth>> 20:<minute>
  - {change: "calendar.events[title=<hall> fencing]", to: {skipped: [<@today+<third>>, <@today+<fourth>>]}}
max_steps: 60  # room to cut the series short and add the last two classes afresh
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
other_ways:
  - why: delays the later weeks too, and puts the last one back
    replace: {Save for This Event Only: Save for Future Events}
    extra:
      - back
      - tap: Cancel  # the results are out of date until the search is made again
      - calendar.find: <hall>
      - calendar.pick_on: +<fifth>
      - tap: Edit
      - calendar.set_time: {hour: 6, minute: "00", half: PM}
      - calendar.save
      - tap: Save for Future Events
  - why: delays the week before as well, and puts it back
    extra:
      - back
      - tap: Cancel
      - calendar.find: <hall>
      - calendar.pick_on: +<second>
      - tap: Edit
      - calendar.set_time: {hour: 7, minute: <minute>, half: PM}
      - calendar.save
      - tap: Save for This Event Only
      - tap: Edit
      - calendar.set_time: {hour: 6, minute: "00", half: PM}
      - calendar.save
