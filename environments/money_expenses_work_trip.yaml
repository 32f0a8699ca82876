# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: money.expenses.work_trip
name: File the spending of a past trip under Work, with its booking reference
apps: [Wayfern, Finchmoor]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edit]
params:
  town: [Silverholt, Westmere]
  left: [8, 9, 14, 15]  # the usual entries have no dining or transport on these days, nor on the next two
  before: {calc: <left> - 1, format: "02"}
  d1: {calc: <left> + 0, format: "02"}
  d2: {calc: <left> + 1, format: "02"}
  d3: {calc: <left> + 2, format: "02"}
  after: {calc: <left> + 3, format: "02"}
  ref: {from: 21000, to: 26000}
  home: {calc: <ref> + 37}
  a: &food [Pier Noodles, The Copper Pot, Olive and Rye, Dockside Deli]
  b: {one_of: *food, unlike: a}
  early: {one_of: *food, unlike: [a, b]}
  x: &rides [Swiftwheel Cabs, Harbour Ferries, Greyline Buses]
  y: {one_of: *rides, unlike: x}
  late: {one_of: *rides, unlike: [x, y]}
instruction: >-
  My February trip to <town> was for work; the trains are in Wayfern. In Finchmoor, move every Dining and Transport
  transaction from the day I left through the day I came back to the Work category, and make its note the reference of
  my ticket out.
setup:
  - add:
      travel.tickets:
        - {ref: WF<ref>, origin: Port Alder, to: <town>, date: 2026-02-<d1>, departs: "08:26", minutes: 108, fare: Standard, passengers: [Robin Vale], price: 59}
        - {ref: WF<home>, origin: <town>, to: Port Alder, date: 2026-02-<d3>, departs: "17:12", minutes: 104, fare: Standard, passengers: [Robin Vale], price: 65}
  - bank.entry: {date: 2026-02-<before>, name: <early>, amount: -21.40, category: Dining}
  - bank.entry: {date: 2026-02-<d1>, name: <x>, amount: -16.80, category: Transport, via: Travel card}
  - bank.entry: {date: 2026-02-<d1>, name: <a>, amount: -34.25, category: Dining}
  - bank.entry: {date: 2026-02-<d2>, name: Quayside Gifts, amount: -18, category: Shopping}
  - bank.entry: {date: 2026-02-<d2>, name: <b>, amount: -27.90, category: Dining}
  - bank.entry: {date: 2026-02-<d3>, name: <y>, amount: -9.50, category: Transport, via: Travel card}
  - bank.entry: {date: 2026-02-<after>, name: <late>, amount: -13.20, category: Transport}
checks:
  - {state: bank.transactions, has: {category: Work, note: WF<ref>}, count: 4}
may_change: ["bank.transactions[name=<x>]", "bank.transactions[name=<y>]", "bank.transactions[name=<a>]", "bank.transactions[name=<b>]"]
solution:
  - open_app: Wayfern
  - tap: Trips
  - tap: Past
  - tap: {type: Cell, text: Port Alder to <town>}
  - open_app: Finchmoor
  - tap: Activity
  - bank.file: {name: <y>, category: Work, note: WF<ref>}
  - bank.file: {name: <b>, category: Work, note: WF<ref>}
  - bank.file: {name: <a>, category: Work, note: WF<ref>}
  - bank.file: {name: <x>, category: Work, note: WF<ref>}
near_misses:
  - {why: the reference of the ticket home, replace: {WF<ref>: WF<home>}}
  - {why: misses the last day, without: [bank.file: {name: <y>, category: Work, note: WF<ref>}]}
  - {why: the day before as well, extra: [bank.file: {name: <early>, category: Work, note: WF<ref>}]}
  - {why: the day after in place of the last, replace: {<y>: <late>}}
  - {why: the gift in place of a meal, replace: {<b>: Quayside Gifts}}
