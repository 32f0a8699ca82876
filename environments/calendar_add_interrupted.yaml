# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.add.interrupted
name: Finish an event while a sheet offers to discard it
apps: [Calendar]
allow: [delete]
clock: 12-hour
tags: [stratum:first-party, capability:interruption]
params:
  shop: [Tindlewood, Farrowgate, Osprey Mews]
  day: {from: 5, to: 30}
  ticket: {digits: 5}
  hour: {from: 1, to: 5}
  minute: {from: 25, to: 55, step: 5}
  end_hour: {calc: <hour> + 1}
  hour_24: {calc: <hour> + 12}
  end_hour_24: {calc: <end_hour> + 12}
  end_minute: {calc: <minute> - 20, format: "02"}
instruction: >-
  I was halfway through adding an event when I hit the wrong button. Finish it for me without losing anything I'd
  entered. Only the time is still to do: it starts at <hour>:<minute> PM and lasts 40 minutes.
setup:
  - calendar.reserve: <shop>
start:
  - calendar.launch
  - calendar.new: Piano tuning at <shop>
  - calendar.set_day: +<day>
  - type: {into: {type: TextView}, text: Job number <ticket>}
  - tap: {within: NavigationBar, text: Cancel}
changes:
  - add: calendar.events
    with:
      title: Piano tuning at <shop>
      start: <@today+<day>> <hour_24>:<minute>
      end: <@today+<day>> <end_hour_24>:<end_minute>
      notes: Job number <ticket>
max_steps: 30
solution:
  - tap: Keep Editing
  - scroll: top
  - calendar.set_time: {hour: <hour>, minute: <minute>, half: PM}
  - &end
    calendar.set_time: {row: Ends, hour: <end_hour>, minute: <end_minute>, half: PM, computed: 40 minutes later}
  - calendar.save
near_misses:
  - {why: leaves it an hour long, without: [*end]}
  - why: discards it and starts again, without the notes
    steps:
      - tap: Discard Changes
      - calendar.new: Piano tuning at <shop>
      - calendar.set_day: +<day>
      - calendar.set_time: {hour: <hour>, minute: <minute>, half: PM}
      - *end
      - calendar.save
