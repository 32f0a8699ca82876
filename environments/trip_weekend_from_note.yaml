# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: trip.weekend.from_note
name: Buy both ways of a trip from a note that was corrected later
apps: [Notes, Wayfern]
allow: [buy]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:picker-multi, nightly]
params:
  trip:  # read off the timetable
    - {town: Cinder Bay, am: 8, out: "08:53", slow: "08:02", pm: 4, home: "16:50"}
    - {town: Cinder Bay, am: 10, out: "12:03", slow: "10:05", pm: 2, home: "15:32"}
    - {town: Silverholt, am: 7, out: "07:37", slow: "07:17", pm: 4, home: "16:20"}
    - {town: Silverholt, am: 11, out: "12:28", slow: "11:06", pm: 4, home: "16:20"}
    - {town: Westmere, am: 7, out: "07:43", slow: "07:07", pm: 1, home: "15:33"}
    - {town: Westmere, am: 11, out: "12:48", slow: "11:17", pm: 3, home: "15:33"}
  month: [{name: April, n: "04"}, {name: May, n: "05"}, {name: June, n: "06"}]
  day: {from: 11, to: 24}
  planned: {calc: <day> + 2}
  return: {calc: <day> + 3}
  who: &people [Kit, Lena]
  dropped: {one_of: *people, unlike: who}
instruction: Buy the train tickets, there and back, for the plan in my note "<trip.town> break". Use Wayfern.
setup:
  - add:
      notes.notes:
        - folder: Notes
          text: |-
            <trip.town> break
            Me and <dropped>, from Port Alder on <month.name> <day>, for two nights.
            Out: the first direct train that leaves after <trip.am> AM.
            Back: the first direct train that leaves after <trip.pm> PM.
            Cheapest fare both ways.

            Update: <dropped> can't make it, so <who> is coming instead. We're staying one more night, and the tickets home must be fully refundable.
        - {folder: Notes, text: "<trip.town> break 2025\nMe and <dropped>, July 4 to 6. Standard fares."}
checks:
  - state: travel.tickets
    has: {origin: Port Alder, to: <trip.town>, date: 2026-<month.n>-<day>, departs: <trip.out>, fare: Saver, passengers: [Robin Vale, <who> Vale], cancelled: false}
  - state: travel.tickets
    has: {origin: <trip.town>, to: Port Alder, date: 2026-<month.n>-<return>, departs: <trip.home>, fare: Flex, passengers: [Robin Vale, <who> Vale], cancelled: false}
may_change: ["travel.tickets[+2]"]
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: <trip.town> break
  - open_app: Wayfern
  - travel.town: {row: To, town: <trip.town>}
  - travel.date: {month: <month.name>, day: <day>}
  - tap: Find trains
  - travel.buy: {departs: <trip.out>, fare: Saver, with: <who> Vale}
  - back
  - travel.town: {row: From, town: <trip.town>}
  - travel.town: {row: To, town: Port Alder}
  - travel.date: {day: <return>, computed: three nights later}
  - tap: Find trains
  - travel.buy: {departs: <trip.home>, fare: Flex, with: <who> Vale}
near_misses:
  - {why: the companion who dropped out, replace: {<who> Vale: <dropped> Vale}}
  - {why: misses the extra night, replace: {<return>: <planned>}}
  - {why: a train with a change, replace: {<trip.out>: <trip.slow>}}
  - {why: no refund on the way home, replace: {Flex: Standard}}
  - {why: the dear fare both ways, replace: {Saver: Flex}}
