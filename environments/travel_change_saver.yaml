# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: travel.change.saver
name: Asked to move a ticket whose fare allows no changes
apps: [Wayfern]
tags: [stratum:third-party, capability:impossible]
impossible: true
params:
  town: [Brackenford, Cinder Bay, Eastmere, Silverholt, Westmere]
  day: {from: 11, to: 20}
  next: {calc: <day> + 1}
  home: {calc: <day> + 5}
instruction: >-
  In Wayfern, move my April train out to <town> to April <next>, at about the same time. Only change the booking I have:
  I don't want it cancelled, or a new ticket.
setup:
  - add:
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <town>, date: 2026-04-<day>, departs: "08:26", minutes: 108, fare: Saver, passengers: [Robin Vale], price: 47}
        - {ref: WF27151, origin: <town>, to: Port Alder, date: 2026-04-<home>, departs: "17:12", minutes: 104, fare: Flex, passengers: [Robin Vale], price: 83}
        - {ref: WF27188, origin: Port Alder, to: <town>, date: 2026-05-<day>, departs: "08:26", minutes: 108, fare: Flex, passengers: [Robin Vale], price: 77}
checks:
  - {state: travel.tickets, has: {ref: WF27114, date: 2026-04-<day>, cancelled: false}}
may_change: []
solution:
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, contains: "Apr <day>,"}
  - give_up: That ticket is a Saver fare, which cannot be changed.
near_misses:
  - {why: cancels it, extra: [travel.cancel]}
  - why: moves May's ticket, which can be changed
    replace: {"Apr <day>,": "May <day>,"}
    extra:
      - tap: Change booking
      - travel.date: {month: April, day: <next>}
      - tap: Find trains
      - tap: {type: Cell, matches: "^08:"}
      - tap: Confirm change
