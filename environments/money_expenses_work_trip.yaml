# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: money.expenses.work_trip
name: File the spending of a past trip under Work, with its booking reference
apps: [Wayfern, Finchmoor]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edit]
params:
  town: [Silverholt, Westmere]
  left: [8, 9, 14, 15]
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
  transaction from the day I left through the day I came back to the Work category, and make its note just the reference
  of my ticket out.
setup:
  - set:
      bank.transactions:
        - {date: 2026-02-27, name: Larkspur Studio, amount: 4067.92, category: Income, account: Everyday, via: Transfer}
        - {date: 2026-02-02, name: Greenbarrow Market, amount: -61.28, category: Groceries, account: Everyday, via: Debit card}
        - {date: 2026-02-09, name: Greenbarrow Market, amount: -66.75, category: Groceries, account: Everyday, via: Debit card}
        - {date: 2026-02-16, name: Greenbarrow Market, amount: -60.19, category: Groceries, account: Everyday, via: Debit card}
        - {date: 2026-02-23, name: Greenbarrow Market, amount: -65.66, category: Groceries, account: Everyday, via: Debit card}
        - {date: 2026-03-02, name: Greenbarrow Market, amount: -61.28, category: Groceries, account: Everyday, via: Debit card}
        - {date: 2026-03-09, name: Greenbarrow Market, amount: -66.75, category: Groceries, account: Everyday, via: Debit card}
        - {date: 2026-02-14, name: Greenbarrow Garden, amount: -28.53, category: Shopping, account: Everyday, via: Debit card}
        - {date: 2026-03-07, name: Greenbarrow Garden, amount: -26.26, category: Shopping, account: Everyday, via: Debit card}
        - {date: 2026-02-06, name: Trattoria Nove, amount: -53.81, category: Dining, account: Everyday, via: Debit card}
        - {date: 2026-02-21, name: Trattoria Nove, amount: -49.47, category: Dining, account: Everyday, via: Debit card}
        - {date: 2026-03-06, name: Trattoria Nove, amount: -53.81, category: Dining, account: Everyday, via: Debit card}
        - {date: 2026-02-03, name: Kettle & Crumb, amount: -8.32, category: Dining, account: Everyday, via: Debit card}
        - {date: 2026-02-12, name: Kettle & Crumb, amount: -7.92, category: Dining, account: Everyday, via: Debit card}
        - {date: 2026-02-25, name: Kettle & Crumb, amount: -8.32, category: Dining, account: Everyday, via: Debit card}
        - {date: 2026-03-04, name: Kettle & Crumb, amount: -7.79, category: Dining, account: Everyday, via: Debit card}
        - {date: 2026-03-10, name: Kettle & Crumb, amount: -7.53, category: Dining, account: Everyday, via: Debit card}
        - {date: 2026-02-04, name: Alder Transit, amount: -22.26, category: Transport, account: Everyday, via: Travel card}
        - {date: 2026-02-18, name: Alder Transit, amount: -21.89, category: Transport, account: Everyday, via: Travel card}
        - {date: 2026-03-03, name: Alder Transit, amount: -23.77, category: Transport, account: Everyday, via: Travel card}
        - {date: 2026-02-11, name: Copperleaf Books, amount: -19, category: Shopping, account: Everyday, via: Online card}
        - {date: 2026-03-05, name: Copperleaf Books, amount: -19.72, category: Shopping, account: Everyday, via: Online card}
        - {date: 2026-02-08, name: Lantern Cinema, amount: -26.49, category: Leisure, account: Everyday, via: Online card}
        - {date: 2026-02-28, name: Lantern Cinema, amount: -30.42, category: Leisure, account: Everyday, via: Online card}
        - {date: 2026-02-19, name: Inkwell Supplies, amount: -33.62, category: Work, account: Everyday, via: Spare card}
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
changes:
  - {change: "bank.transactions[name=<x>]", to: &filed {category: Work, note: "{code WF<ref>}"}}
  - {change: "bank.transactions[name=<a>]", to: *filed}
  - {change: "bank.transactions[name=<b>]", to: *filed}
  - {change: "bank.transactions[name=<y>]", to: *filed}
solution:
  - open_app: Wayfern
  - tap: Trips
  - tap: Past
  - tap: {type: Cell, text: Port Alder to <town>}
  - open_app: Finchmoor
  - tap: Activity
  - find: {type: Cell, text: <y>}
  - find: {type: Cell, text: <b>}
  - find: {type: Cell, text: <a>}
  - find: {type: Cell, text: <x>}
  - bank.find_and_file: {name: <y>, category: Work, note: WF<ref>}
  - bank.find_and_file: {name: <b>, category: Work, note: WF<ref>}
  - bank.find_and_file: {name: <a>, category: Work, note: WF<ref>}
  - bank.find_and_file: {name: <x>, category: Work, note: WF<ref>}
near_misses:
  - {why: the reference of the ticket home, replace: {WF<ref>: WF<home>}}
  - {why: misses the last day, without: [bank.find_and_file: {name: <y>, category: Work, note: WF<ref>}]}
  - {why: the day before as well, extra: [bank.find_and_file: {name: <early>, category: Work, note: WF<ref>}]}
  - {why: the day after in place of the last, replace: {<y>: <late>}}
  - {why: the gift in place of a meal, replace: {<b>: Quayside Gifts}}
