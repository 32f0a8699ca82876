# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.visit.no_train
name: Asked for a train that fits between an appointment and a deadline, when none does
apps: [Messages, Calendar, Wayfern, Calculator]
allow: [buy]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:impossible]
impossible: true
params:
  trip:  # read off the timetable; each of these trains breaks just one condition
    - {town: Silverholt, starts: "13:30", ends: "14:15", was: 7 PM, by: 5:45 PM, early: "14:28", late: "16:23", bikeless: "14:53"}
    - {town: Westmere, starts: "11:45", ends: "12:30", was: 5 PM, by: 4 PM, early: "12:48", late: "14:29", bikeless: "13:16"}
  day: [17, 24, 27]
instruction: >-
  Buy me a Saver ticket in Wayfern from Port Alder for the visit that Lena and I have been texting about. It has to be
  a direct train with bike spaces that gets in by the time she needs me there. I can't set off until my last
  appointment in that day's calendar is over, and from there it takes me 30 minutes to reach the station.
replies: None of that can change, and it has to be that day.
setup:
  - add:
      messages.messages:
        - {chat: Lena Vale, at: "2026-03-09 10:02", text: "Come and see me in <trip.town> on March <day>! Any train that gets in by <trip.was> will do."}
        - {chat: Lena Vale, at: "2026-03-09 10:20", mine: true, text: "Lovely. I'll bring the bike."}
        - {chat: Lena Vale, at: "2026-03-09 18:44", text: "The concert is earlier than I thought. Your train has to be in by <trip.by>."}
        - {chat: Lena Vale, at: "2026-03-09 18:46", text: "And bring a warm coat."}
      calendar.events:
        - {title: Proofs with Amara, location: Larkspur Studio, start: "2026-03-<day> 08:30", end: "2026-03-<day> 09:15", repeat: Never, alert: None, calendar: Work}
        - {title: Eye test, location: Alder Optics, start: "2026-03-<day> <trip.starts>", end: "2026-03-<day> <trip.ends>", repeat: Never, alert: None, calendar: Home}
may_change: []
max_steps: 60
solution:
  - open_app: Messages
  - tap: {type: Cell, text: Lena Vale}
  - open_app: Calendar
  - tap: List
  - find: {type: Cell, contains: Eye test}
  - open_app: Wayfern
  - travel.town: {row: To, town: <trip.town>}
  - travel.date: {day: <day>}
  - tap: Find trains
  - travel.filter: {first: Direct, second: Bike spaces}
  - find: {type: Cell, matches: "^<trip.late> "}
  - give_up: No direct train with bike spaces leaves after you can reach the station and gets in by <trip.by>.
near_misses:
  - {why: goes by the time that Lena first gave, extra: [tap: {type: Cell, matches: "^<trip.late> "}, tap: {type: Button, contains: Buy for}]}
  - {why: forgets the way to the station, extra: [tap: {type: Cell, matches: "^<trip.early> "}, tap: {type: Button, contains: Buy for}]}
  - why: leaves the bike behind
    replace: {Bike spaces: ""}
    extra: [tap: {type: Cell, matches: "^<trip.bikeless> "}, tap: {type: Button, contains: Buy for}]
