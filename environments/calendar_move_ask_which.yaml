# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.move.ask_which
name: Move an appointment, having asked which and to when
apps: [Calendar]
clock: 12-hour
tags: [stratum:first-party, capability:ask-user]
params:
  tailor: [Hemsworthy, Bastingale, Selvedger]
  moved: &garments [suit, coat, waistcoat]
  kept: {one_of: *garments, unlike: moved}
  day: {from: 3, to: 14}
  other_day: {from: 3, to: 14, unlike: day}
  hour: {from: 3, to: 6}
  minute: {from: 5, to: 25, step: 5, format: "02"}
  end_minute: {calc: <minute> + 30}
  hour_24: {calc: <hour> + 12}
instruction: >-
  <tailor>, the tailor, rang to change the time of one of my fittings. Put the time right in my calendar, and change
  nothing else. I may have jotted the details in its notes.
setup:
  - calendar.reserve: <tailor>
  - calendar.add: {title: <tailor> <kept> fitting, day: +<other_day>, hour: 10, half: AM, end_hour: 10, end_minute: 30}
changes:
  - change: "calendar.events[title=<tailor> <moved> fitting]"
    to:
      start: <@today+<day>> <hour_24>:<minute>
      end: <@today+<day>> <hour_24>:<end_minute>
max_steps: 35
cases:
  - replies: It's the one for the <moved>. Same day and same length, but it now starts at <hour>:<minute> PM.
    setup:
      - calendar.add: {title: <tailor> <moved> fitting, day: +<day>, hour: 10, half: AM, end_hour: 10, end_minute: 30}
    solution:
      - ask_user: Which fitting is it, and what is the new time?
      - &move
        do:
          - open_app: Calendar
          - calendar.find: <tailor>
          - calendar.pick: <tailor> <moved> fitting
          - tap: Edit
          - calendar.set_time: {hour: <hour>, minute: <minute>, half: PM}
          - calendar.save
  - setup:
      - calendar.add:
          {title: <tailor> <moved> fitting, day: +<day>, hour: 10, half: AM, end_hour: 10, end_minute: 30,
           notes: "They rang. Same day and same length, but it now starts at <hour>:<minute> PM."}
    solution: [*move]
near_misses:
  - {why: the other fitting, replace: {<tailor> <moved> fitting: <tailor> <kept> fitting}}
  - {why: left in the morning, replace: {PM: AM}}
  - {why: also makes it yearly, extra: [tap: Edit, calendar.choose: {row: Repeat, option: Every Year}, calendar.save]}
  - {why: also gives it a place, extra: [tap: Edit, calendar.set_place: Town Hall, calendar.save]}
