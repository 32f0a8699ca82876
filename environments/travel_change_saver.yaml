# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: travel.change.saver
name: Move a ticket whose fare may allow no changes
apps: [Wayfern]
tags: [stratum:third-party, capability:impossible]
params:
  town: [Brackenford, Cinder Bay, Eastmere, Silverholt, Westmere]
  day: {from: 11, to: 20}
  next: {calc: <day> + 1}
  home: {calc: <day> + 5}
instruction: >-
  In Wayfern, move my April train out to <town> to April <next>, at the same time of day. Only change the booking I have:
  I don't want it cancelled, or a new ticket.
setup:
  - set:
      travel.extra_trains: []
      travel.timetable[origin=Port Alder&to=<town>].trains:
        - {departs: "06:26", minutes: 108, price: 52, direct: true}
        - {departs: "07:41", minutes: 146, price: 44, bikes: true}
        - {departs: "08:02", minutes: 111, price: 61, direct: true, cafe: true}
        - {departs: "08:26", minutes: 108, price: 47, direct: true, bikes: true}
        - {departs: "09:13", minutes: 142, price: 49}
        - {departs: "12:37", minutes: 104, price: 58, direct: true, cafe: true}
        - {departs: "20:26", minutes: 108, price: 41, direct: true}
  - add:
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <town>, date: 2026-04-<day>, departs: "08:26", minutes: 108, fare: Saver, passengers: [Robin Vale], price: 47}
        - {ref: WF27151, origin: <town>, to: Port Alder, date: 2026-04-<home>, departs: "17:12", minutes: 104, fare: Flex, passengers: [Robin Vale], price: 83}
        - {ref: WF27188, origin: Port Alder, to: <town>, date: 2026-05-<day>, departs: "08:26", minutes: 108, fare: Flex, passengers: [Robin Vale], price: 77}
max_steps: 25
cases:
  - impossible: true
    reason: {contains: Saver fare}  # the ticket's page, which gives its terms
    changes: []
    solution:
      - open_app: Wayfern
      - tap: Trips
      - tap: {type: Cell, contains: "Apr <day>,"}
      - give_up: That ticket is a Saver fare, which cannot be changed.
    near_misses:
      - {why: cancels it, extra: [travel.cancel]}
      - {why: gives up without opening the ticket, without: [tap: {type: Cell, contains: "Apr <day>,"}]}
      - why: moves May's ticket, which can be changed
        extra:
          - back
          - tap: {type: Cell, contains: "May <day>,"}
          - tap: Change booking
          - travel.date: {month: April, day: <next>}
          - tap: Find trains
          - tap: {type: Cell, matches: "^08:26 "}
          - tap: Confirm change
  - setup: [set: {"travel.tickets[ref=WF27114].fare": Standard}]
    changes:
      - {change: "travel.tickets[ref=WF27114]", to: {date: 2026-04-<next>}}
    solution:
      - open_app: Wayfern
      - tap: Trips
      - tap: {type: Cell, contains: "Apr <day>,"}
      - tap: Change booking
      - travel.date: {month: April, day: <next>}
      - tap: Find trains
      - tap: {type: Cell, matches: "^08:26 "}
      - tap: Confirm change
    near_misses:
      - {why: moves May's ticket, replace: {"Apr <day>,": "May <day>,"}}
      - {why: the evening train, replace: {"^08:26 ": "^20:26 "}}
