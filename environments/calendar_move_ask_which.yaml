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
instruction: <tailor>, the tailor, rang to change the time of one of my fittings. Update my calendar.
replies: It's the one for the <moved>. Same day and same length, but it now starts at <hour>:<minute> PM.
setup:
  - calendar.reserve: <tailor>
  - calendar.add: {title: <tailor> <moved> fitting, day: +<day>, hour: 10, half: AM, end_hour: 10, end_minute: 30}
  - calendar.add: {title: <tailor> <kept> fitting, day: +<other_day>, hour: 10, half: AM, end_hour: 10, end_minute: 30}
checks:
  - after: [calendar.search: <tailor>]
    see:
      - {type: Cell, matches: '^<tailor> <moved> fitting, from <hour>:<minute> ?PM to <hour>:<end_minute> ?PM'}
      - {type: Cell, matches: '^<tailor> <kept> fitting, from 10:00 ?AM to 10:30 ?AM'}
      - {type: Cell, contains: <tailor>, count: 2}
  - after: [calendar.open: <tailor> <moved> fitting]
    see: {contains: "<@today+<day>:%A, %b %-d, %Y>"}
may_change: ["calendar.events[title=<tailor> <moved> fitting]"]
max_steps: 30
solution:
  - ask_user: Which fitting is it, and what is the new time?
  - open_app: Calendar
  - calendar.find: <tailor>
  - calendar.pick: <tailor> <moved> fitting
  - tap: Edit
  - calendar.set_time: {hour: <hour>, minute: <minute>, half: PM}
  - calendar.save
near_misses:
  - {why: the other fitting, replace: {<tailor> <moved> fitting: <tailor> <kept> fitting}}
  - {why: left in the morning, replace: {PM: AM}}
