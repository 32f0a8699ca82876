# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.home_games
name: File the home games in a calendar of their own
apps: [Notes, Calendar]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:hierarchy]
params:
  team: [Mudlarkers, Pipistrelles, Gadwalls]
  a: &rivals [Ashby, Birkby, Coldby, Danby, Enderby, Firsby]
  b: {one_of: *rivals, unlike: a}
  c: {one_of: *rivals, unlike: [a, b]}
  d: {one_of: *rivals, unlike: [a, b, c]}
  e: {one_of: *rivals, unlike: [a, b, c, d]}
instruction: >-
  Make a new calendar called "<team> home". Move into it the <team> games that are now being played at home, going by
  my note "<team> season", and give each of those an alert 1 day before. Leave the away games alone.
setup:
  - notes.add:
      title: <team> season
      body: "Home: <c>, <a>, <d>\nAway: <e>, <b>\n\
        Our pitch is being reseeded on the day of the <c> game, so that one is at their ground.\n\
        <e> have lost their ground and will come to us."
  - calendar.reserve_calendar: <team> home
  - calendar.reserve: <team>
  - calendar.add: {title: <team> v <a>, day: "+3", hour: 2}
  - calendar.add: {title: <team> v <b>, day: "+10", hour: 2}
  - calendar.add: {title: <team> v <c>, day: "+17", hour: 2}
  - calendar.add: {title: <team> v <d>, day: "+24", hour: 2}
  - calendar.add: {title: <team> v <e>, day: "+31", hour: 2}
checks:
  - after: [calendar.open: <team> v <a>]
    see: &filed [&home {type: Cell, matches: "(?i)^Calendar, <team> home$"}, {type: Cell, label: "Alert, 1 day before"}]
  - {after: [calendar.open: <team> v <d>], see: *filed}
  - {after: [calendar.open: <team> v <e>], see: *filed}
  - {after: [calendar.open: <team> v <b>], not_see: *home}
  - {after: [calendar.open: <team> v <c>], not_see: *home}
may_change:
  - calendar.calendars[+]
  - calendar.events[title=<team> v <a>]
  - calendar.events[title=<team> v <d>]
  - calendar.events[title=<team> v <e>]
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <team>}
  - tap: {type: Cell, text: <team> season}
  - open_app: Calendar
  - tap: Calendars
  - calendar.add_calendar: <team> home
  - calendar.save
  - calendar.find: <team>
  - calendar.pick: <team> v <a>
  - &file
    calendar.choose: {row: Calendar, option: <team> home}
  - &alert
    calendar.choose: {row: Alert, option: 1 day before}
  - back
  - calendar.pick: <team> v <d>
  - *file
  - *alert
  - back
  - calendar.pick: <team> v <e>
  - *file
  - *alert
near_misses:
  - {why: goes by the first two lines alone, replace: {<team> v <e>: <team> v <c>}}
  - {why: files an away game too, extra: [back, calendar.pick: <team> v <c>, *file]}
  - {why: no alerts, without: [*alert]}
