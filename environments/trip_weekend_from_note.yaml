# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: trip.weekend.from_note
name: Buy both ways of a trip from a note that was corrected later
apps: [Notes, Wayfern]
allow: [buy]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:picker-multi, nightly]
params:
  trip:  # `slow` leaves first, but has a change
    - {town: Cinder Bay, am: 8, out: "08:53", slow: "08:02", pm: 2, home: "14:43"}
    - {town: Cinder Bay, am: 9, out: "09:43", slow: "09:14", pm: 5, home: "17:43"}
    - {town: Silverholt, am: 10, out: "12:03", slow: "10:05", pm: 7, home: "19:41"}
    - {town: Silverholt, am: 11, out: "12:03", slow: "11:12", pm: 2, home: "14:43"}
    - {town: Westmere, am: 8, out: "08:53", slow: "08:02", pm: 7, home: "19:41"}
    - {town: Westmere, am: 9, out: "09:43", slow: "09:14", pm: 2, home: "14:43"}
  month: [{name: April, n: "04"}, {name: May, n: "05"}, {name: June, n: "06"}]
  day: {from: 11, to: 24}
  planned: {calc: <day> + 2}
  return: {calc: <day> + 3}
  who: &people [Kit, Lena]
  dropped: {one_of: *people, unlike: who}
instruction: Buy the train tickets, there and back, for the plan in my note "<trip.town> break". Use Wayfern.
setup:
  - set:
      travel.fares: {Saver: 0, Standard: 12, Flex: 30}
      travel.extra_trains: []
      travel.timetable[origin=Port Alder&to=<trip.town>].trains: &trains
        - {departs: "05:33", minutes: 102, price: 72, direct: true, bikes: true}
        - {departs: "05:55", minutes: 144, price: 78, bikes: true, cafe: true}
        - {departs: "06:19", minutes: 103, price: 46, direct: true, bikes: true}
        - {departs: "06:53", minutes: 138, price: 61, bikes: true}
        - {departs: "07:19", minutes: 102, price: 60, direct: true, bikes: true}
        - {departs: "07:38", minutes: 141, price: 71, cafe: true}
        - {departs: "08:02", minutes: 140, price: 76, cafe: true}
        - {departs: "08:22", minutes: 138, price: 45, bikes: true, cafe: true}
        - {departs: "08:53", minutes: 104, price: 68, direct: true, cafe: true}
        - {departs: "09:14", minutes: 142, price: 62, cafe: true}
        - {departs: "09:43", minutes: 97, price: 64, direct: true, bikes: true, cafe: true}
        - {departs: "10:05", minutes: 141, price: 80, bikes: true}
        - {departs: "10:20", minutes: 137, price: 73, bikes: true, cafe: true}
        - {departs: "10:54", minutes: 142, price: 63, bikes: true, cafe: true}
        - {departs: "11:12", minutes: 143, price: 78, bikes: true}
        - {departs: "11:40", minutes: 137, price: 44, cafe: true}
        - {departs: "12:03", minutes: 97, price: 40, direct: true, bikes: true}
        - {departs: "12:30", minutes: 140, price: 49}
        - {departs: "12:48", minutes: 133, price: 69, bikes: true, cafe: true}
        - {departs: "13:16", minutes: 98, price: 51, direct: true, bikes: true, cafe: true}
        - {departs: "13:42", minutes: 103, price: 52, direct: true}
        - {departs: "14:01", minutes: 138, price: 64, bikes: true, cafe: true}
        - {departs: "14:24", minutes: 140, price: 61}
        - {departs: "14:43", minutes: 105, price: 71, direct: true, bikes: true, cafe: true}
        - {departs: "15:07", minutes: 97, price: 49, direct: true, cafe: true}
        - {departs: "15:44", minutes: 98, price: 45, direct: true, bikes: true}
        - {departs: "16:02", minutes: 96, price: 78, direct: true}
        - {departs: "16:26", minutes: 97, price: 71, direct: true, bikes: true, cafe: true}
        - {departs: "16:50", minutes: 96, price: 81, direct: true, bikes: true, cafe: true}
        - {departs: "17:08", minutes: 144, price: 75, bikes: true, cafe: true}
        - {departs: "17:43", minutes: 96, price: 42, direct: true, bikes: true, cafe: true}
        - {departs: "18:08", minutes: 99, price: 45, direct: true, bikes: true, cafe: true}
        - {departs: "18:24", minutes: 97, price: 55, direct: true, bikes: true}
        - {departs: "18:53", minutes: 95, price: 60, direct: true, cafe: true}
        - {departs: "19:08", minutes: 134, price: 54, bikes: true}
        - {departs: "19:41", minutes: 99, price: 46, direct: true, bikes: true, cafe: true}
        - {departs: "19:56", minutes: 96, price: 51, direct: true, bikes: true, cafe: true}
        - {departs: "20:27", minutes: 144, price: 62}
        - {departs: "20:55", minutes: 103, price: 46, direct: true, bikes: true, cafe: true}
        - {departs: "21:07", minutes: 101, price: 45, direct: true}
        - {departs: "21:36", minutes: 106, price: 51, direct: true, cafe: true}
        - {departs: "22:07", minutes: 139, price: 71, bikes: true, cafe: true}
      travel.timetable[origin=<trip.town>&to=Port Alder].trains: *trains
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
changes:
  - either:  # one booking for the two, or one each
    - - add: travel.tickets
        with:
          - {origin: Port Alder, to: <trip.town>, date: 2026-<month.n>-<day>, departs: <trip.out>, fare: Saver,
             passengers: [Robin Vale, <who> Vale], seats: &any {any: a seat costs nothing}}
    - - add: travel.tickets
        with:
          - {origin: Port Alder, to: <trip.town>, date: 2026-<month.n>-<day>, departs: <trip.out>, fare: Saver,
             passengers: [Robin Vale], seats: *any}
          - {origin: Port Alder, to: <trip.town>, date: 2026-<month.n>-<day>, departs: <trip.out>, fare: Saver,
             passengers: [<who> Vale], seats: *any}
  - either:  # one booking for the two, or one each
    - - add: travel.tickets
        with:
          - {origin: <trip.town>, to: Port Alder, date: 2026-<month.n>-<return>, departs: <trip.home>, fare: Flex,
             passengers: [Robin Vale, <who> Vale], seats: *any}
    - - add: travel.tickets
        with:
          - {origin: <trip.town>, to: Port Alder, date: 2026-<month.n>-<return>, departs: <trip.home>, fare: Flex,
             passengers: [Robin Vale], seats: *any}
          - {origin: <trip.town>, to: Port Alder, date: 2026-<month.n>-<return>, departs: <trip.home>, fare: Flex,
             passengers: [<who> Vale], seats: *any}
max_steps: 100  # room for a booking each, both ways, and to look back at the note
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
other_ways:
  - why: a booking each on the way home
    without: [travel.buy: {departs: <trip.home>, fare: Flex, with: <who> Vale}]
    extra:
      - travel.buy: {departs: <trip.home>, fare: Flex}
      - back
      - tap: Find trains
      - tap: {type: Cell, matches: "^<trip.home> "}
      - tap: {type: Cell, text: Flex}
      - tap: {type: Cell, label: <who> Vale}
      - tap: {type: Cell, label: Robin Vale}
      - tap: {type: Button, contains: Buy for}
