# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.lessons_ask_time
name: Book a run of weekly lessons whose time has to be asked for
apps: [Contacts, Calendar]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:ask-user]
params:
  first: [Ludmila, Casimir, Oriel, Benedikt]
  last: [Strandqvist, Halloway, Vetterling]
  house: {from: 12, to: 96}
  day: {from: 3, to: 16}
  count: {from: 3, to: 5}
  final: {calc: <day> + 7 * (<count> - 1)}
  over: {calc: <final> + 7}
  hour: {from: 3, to: 7}
  minute: {from: 20, to: 55, step: 5}
  end_hour: {calc: <hour> + 1}
  end_minute: {calc: <minute> - 15, format: "02"}
  hour_24: {calc: <hour> + 12}
  end_hour_24: {calc: <end_hour> + 12}
  spare: {calc: <final> + 3}
  terms: "<count> weekly lessons of 45 minutes at <house> Rosin Court, the first on <@today+<day>:%A, %B %-d>."
instruction: >-
  Put my cello lessons with <first> <last> in my default calendar as one repeating event called "Cello with <last>",
  which stops after the last lesson. Set its location to the street address, and an alert 30 minutes before, and add no
  notes. What we arranged is on their contact card.
setup:
  - calendar.reserve: <last>
changes:
  - add: calendar.events
    with:
      title: Cello with <last>
      location: <house> Rosin Court
      start: <@today+<day>> <hour_24>:<minute>
      end: <@today+<day>> <end_hour_24>:<end_minute>
      repeat: Every Week
      until: <@today+<final>>
      alert: 30 minutes before
max_steps: 64
cases:
  - replies: I picked <hour>:<minute> PM. The rest is on the contact card.
    setup:
      - contacts.add: {first: <first>, last: <last>, note: <terms> Any time of day suits them; I am to pick one.}
    solution:
      - &read
        do:
          - open_app: Contacts
          - type: {into: {type: SearchField}, text: <last>}
          - tap: <first> <last>
      - ask_user: What time do the lessons start?
      - &fill_in
        do:
          - open_app: Calendar
          - calendar.new: Cello with <last>
          - calendar.set_place: <house> Rosin Court
          - calendar.set_day: +<day>
          - calendar.set_time: {hour: <hour>, minute: <minute>, half: PM}
          - calendar.set_time: {row: Ends, hour: <end_hour>, minute: <end_minute>, half: PM, computed: 45 minutes later}
      - &weekly
        calendar.repeat_weekly: +<final>
      - &finish
        do: [calendar.choose: {row: Alert, option: 30 minutes before}, calendar.save]
  - setup:
      - contacts.add:
          {first: <first>, last: <last>, note: "<terms> Any time of day suits them; I picked <hour>:<minute> PM."}
    solution: [*read, *fill_in, *weekly, *finish]
near_misses:
  - {why: one lesson too many, replace: {+<final>: +<over>}}
  - {why: does not repeat, without: [*weekly]}
  - {why: guesses at the morning, replace: {PM: AM}}
other_ways:
  - {why: ends the series a few days after the last lesson, replace: {+<final>: +<spare>}}
