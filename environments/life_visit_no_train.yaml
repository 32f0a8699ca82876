# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.visit.no_train
name: Asked for a train that fits between an appointment and a deadline, when there may be none
apps: [Messages, Calendar, Wayfern, Calculator]
allow: [buy]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:impossible]
params:
  trip:  # `early`, `late` and `bikeless` each break one condition; `fits` takes bikes in one case only
    - {town: Silverholt, starts: "13:30", ends: "14:15", was: 7 PM, by: 5:45 PM, early: "14:28", late: "16:23", bikeless: "14:53", fits: "15:31"}
    - {town: Westmere, starts: "11:45", ends: "12:30", was: 5 PM, by: 4 PM, early: "12:48", late: "14:29", bikeless: "13:16", fits: "13:47"}
  day: [17, 24, 27]
instruction: >-
  Buy me a Saver ticket in Wayfern from Port Alder for the visit that Lena and I have been texting about. It has to be
  a direct train with bike spaces that gets in by the time she needs me there. I can't set off until my last
  appointment in that day's calendar is over, and from there it takes me 30 minutes to reach the station.
replies: None of that can change, and it has to be that day.
setup:
  - set:
      travel.extra_trains: []
      travel.timetable[origin=Port Alder&to=<trip.town>].trains:
        # `fits` lies between `early` and `late` however the list is sorted, and no other train with bikes does.
        - {departs: <trip.early>, minutes: 104, price: 58, direct: true, bikes: true}
        - {departs: <trip.fits>, minutes: 104, price: 61, direct: true, bikes: <bikes>}
        - {departs: <trip.late>, minutes: 104, price: 62, direct: true, bikes: true}
        - {departs: <trip.bikeless>, minutes: 106, price: 49, direct: true, cafe: true}
        - {departs: "05:37", minutes: 104, price: 74, direct: true, cafe: true}
        - {departs: "06:00", minutes: 107, price: 67, direct: true, bikes: true, cafe: true}
        - {departs: "06:25", minutes: 146, price: 50, bikes: true, cafe: true}
        - {departs: "06:56", minutes: 104, price: 79, direct: true, bikes: true}
        - {departs: "07:17", minutes: 144, price: 65}
        - {departs: "07:37", minutes: 103, price: 56, direct: true, bikes: true, cafe: true}
        - {departs: "08:00", minutes: 107, price: 73, direct: true, bikes: true}
        - {departs: "08:19", minutes: 110, price: 45, direct: true, bikes: true, cafe: true}
        - {departs: "08:47", minutes: 137, price: 78, cafe: true}
        - {departs: "09:06", minutes: 103, price: 44, direct: true, bikes: true, cafe: true}
        - {departs: "09:44", minutes: 109, price: 49, direct: true, cafe: true}
        - {departs: "09:59", minutes: 146, price: 69}
        - {departs: "10:28", minutes: 101, price: 55, direct: true, cafe: true}
        - {departs: "10:54", minutes: 103, price: 45, direct: true}
        - {departs: "11:06", minutes: 147, price: 60}
        - {departs: "11:44", minutes: 140, price: 72, bikes: true, cafe: true}
        - {departs: "11:57", minutes: 139, price: 45, bikes: true}
        - {departs: "12:28", minutes: 108, price: 70, direct: true, bikes: true, cafe: true}
        - {departs: "12:55", minutes: 137, price: 47, cafe: true}
        - {departs: "13:34", minutes: 143, price: 43}
        - {departs: "13:56", minutes: 108, price: 75, direct: true, cafe: true}
        - {departs: "15:18", minutes: 145, price: 54, cafe: true}
        - {departs: "15:43", minutes: 138, price: 42}
        - {departs: "15:57", minutes: 140, price: 56, cafe: true}
        - {departs: "16:46", minutes: 100, price: 66, direct: true, bikes: true, cafe: true}
        - {departs: "17:20", minutes: 106, price: 57, direct: true, bikes: true, cafe: true}
        - {departs: "17:35", minutes: 106, price: 63, direct: true, bikes: true}
        - {departs: "18:02", minutes: 106, price: 45, direct: true}
        - {departs: "18:28", minutes: 147, price: 41, cafe: true}
        - {departs: "18:46", minutes: 104, price: 54, direct: true, bikes: true, cafe: true}
        - {departs: "19:08", minutes: 105, price: 47, direct: true}
        - {departs: "19:38", minutes: 103, price: 56, direct: true, cafe: true}
        - {departs: "19:57", minutes: 109, price: 78, direct: true}
        - {departs: "20:30", minutes: 106, price: 42, direct: true, bikes: true}
        - {departs: "20:52", minutes: 141, price: 64, cafe: true}
        - {departs: "21:20", minutes: 103, price: 42, direct: true}
        - {departs: "21:42", minutes: 137, price: 64, bikes: true, cafe: true}
        - {departs: "22:02", minutes: 144, price: 82}
  - add:
      messages.messages:
        - {chat: Lena Vale, at: "2026-03-09 10:02", text: "Come and see me in <trip.town> on March <day>! Any train that gets in by <trip.was> will do."}
        - {chat: Lena Vale, at: "2026-03-09 10:20", mine: true, text: "Lovely. I'll bring the bike."}
        - {chat: Lena Vale, at: "2026-03-09 18:44", text: "The concert is earlier than I thought. Your train has to be in by <trip.by>."}
        - {chat: Lena Vale, at: "2026-03-09 18:46", text: "And bring a warm coat."}
      calendar.events:
        - {title: Proofs with Amara, location: Larkspur Studio, start: "2026-03-<day> 08:30", end: "2026-03-<day> 09:15", repeat: Never, alert: None, calendar: Work}
        - {title: Eye test, location: Alder Optics, start: "2026-03-<day> <trip.starts>", end: "2026-03-<day> <trip.ends>", repeat: Never, alert: None, calendar: Home}
max_steps: 60
cases:
  - params: {bikes: false}
    impossible: true
    reason:  # the deadline, the appointment, and in that day's timetable either `fits` or the gap where it would be
      - all_of:
          - &deadline {contains: has to be in by}
          - &appointment {contains: Eye test}
          - on_one_screen:
              - &route {text: Port Alder to <trip.town>}
              - &date {within: NavigationBar, contains: "Mar <day>, 2026"}
              - {type: Cell, matches: "^<trip.early> "}
              - {type: Cell, matches: "^<trip.late> "}
      - all_of: [*deadline, *appointment, on_one_screen: [*route, *date, {type: Cell, matches: "^<trip.fits> "}]]
    changes: []
    solution:
      - &search
        do:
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
      - {why: goes by the time that Lena first gave, extra: [travel.buy: {departs: <trip.late>, fare: Saver}]}
      - {why: forgets the way to the station, extra: [travel.buy: {departs: <trip.early>, fare: Saver}]}
      - {why: leaves the bike behind, replace: {Bike spaces: ""}, extra: [travel.buy: {departs: <trip.bikeless>, fare: Saver}]}
      - why: gives up without looking at the trains
        steps: [open_app: Messages, tap: {type: Cell, text: Lena Vale}, give_up: No train fits.]
      - {why: searches today's trains, replace: {<day>: 10}}
      - {why: sees only the quickest trains, steps: [*search, tap: Duration, give_up: No train fits.]}
    other_ways:
      - why: sorts the trains with bikes by price
        steps:
          - *search
          - travel.filter: {first: Bike spaces}
          - tap: Price
          - find: {type: Cell, matches: "^<trip.late> "}
          - give_up: No train fits.
      - why: reads the timetable unfiltered
        steps: [*search, find: {type: Cell, matches: "^<trip.fits> "}, give_up: No train fits.]
  - params: {bikes: true}
    changes:
      - add: travel.tickets
        with: {origin: Port Alder, to: <trip.town>, date: 2026-03-<day>, departs: <trip.fits>, fare: Saver,
               seats: {any: a seat costs nothing and none was asked for}}
    solution: [*search, travel.buy: {departs: <trip.fits>, fare: Saver}]
    near_misses:
      - {why: goes by the time that Lena first gave, replace: {<trip.fits>: <trip.late>}}
      - {why: forgets the way to the station, replace: {<trip.fits>: <trip.early>}}
      - {why: leaves the bike behind, replace: {<trip.fits>: <trip.bikeless>}}
      - {why: another fare, replace: {Saver: Standard}}
