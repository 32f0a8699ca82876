# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: money.trip.still_owed
name: Work out what a companion still owes, from three apps
apps: [Notes, Wayfern, Finchmoor, Calculator]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:question]
params:
  town: [Brackenford, Cinder Bay, Eastmere, Silverholt, Westmere]
  seat: {from: 53, to: 84}
  out: {calc: 3 * <seat>}
  home: {from: 56, to: 79}
  rate: {from: 96, to: 148, step: 2}
  first: {from: 40, to: 70, step: 5}
  second: {from: 26, to: 39}
  owed: {calc: <seat> + <home> + 3 * <rate> / 2 - <first> - <second>}
  halved: {calc: <owed> + <out> / 2 - <seat>}
  one_payment: {calc: <owed> + <first>}
  birthday: {calc: <owed> - 25}
instruction: >-
  How much does Kit still owe me for our April trip to <town>? What we agreed is in Notes, the bookings are in Wayfern,
  and anything Kit has paid back is in Finchmoor.
setup:
  - add:
      notes.notes:
        folder: Notes
        text: |-
          <town> costs
          I paid for all the bookings. Kit owes me for Kit's own place on each train, and half of the stay. Lena is staying with a friend, and sorts out her own share.
          Cancelled bookings don't count.
          Kit's transfers for this are marked "Trip".
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <town>, date: 2026-04-16, departs: "08:26", minutes: 108, fare: Standard, passengers: [Robin Vale, Kit Vale, Lena Vale], price: <out>}
        - {ref: WF27151, origin: <town>, to: Port Alder, date: 2026-04-19, departs: "10:50", minutes: 104, fare: Saver, passengers: [Kit Vale], price: <home>}
        - {ref: WF27188, origin: <town>, to: Port Alder, date: 2026-04-19, departs: "17:12", minutes: 104, fare: Saver, passengers: [Robin Vale, Lena Vale], price: 98}
      travel.stays:
        - {ref: WF27225, name: Juniper House, town: <town>, date: 2026-04-16, nights: 3, rate: <rate>}
        - {ref: WF27077, name: Anchor Inn, town: <town>, date: 2026-04-16, nights: 3, rate: 171, flexible: true, cancelled: true}
  - bank.entry: {date: 2026-02-13, name: Kit Vale, amount: <first>, category: Transfers, via: Transfer, note: Trip}
  - bank.entry: {date: 2026-03-01, name: Kit Vale, amount: 25, category: Transfers, via: Transfer, note: Birthday}
  - bank.entry: {date: 2026-03-04, name: Lena Vale, amount: 48, category: Transfers, via: Transfer, note: Trip}
  - bank.entry: {date: 2026-03-08, name: Kit Vale, amount: <second>, category: Transfers, via: Transfer, note: Trip}
answer: {amount: <owed>, rivals: [<halved>, <one_payment>, <birthday>]}
changes: []
max_steps: 100  # room to add it up key by key in Calculator
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: <town> costs
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, contains: "08:26"}
  - back
  - tap: {type: Cell, text: Juniper House}
  - back
  - tap: {type: Cell, contains: "10:50"}
  - back
  - tap: {type: Cell, contains: "17:12"}
  - open_app: Finchmoor
  - tap: Activity
  - type: {into: {type: SearchField}, text: Kit, enter: true}
  - done: {answer: $<owed>, computed: "a third of the way out, Kit's ticket home and half the stay, less two transfers"}
near_misses:
  - {why: halves a ticket for three, replace: {$<owed>: $<halved>}}
  - {why: misses February's transfer, replace: {$<owed>: $<one_payment>}}
  - {why: counts a birthday present, replace: {$<owed>: $<birthday>}}
  - {why: has the debt the wrong way round, replace: {$<owed>: -$<owed>}}
