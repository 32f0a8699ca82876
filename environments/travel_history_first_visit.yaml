# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: travel.history.first_visit
name: Find the first trip to a town at the far end of the history
apps: [Wayfern]
tags: [stratum:third-party, capability:scroll-end]
params:
  town: &towns [Silverholt, Westmere]
  other: {one_of: *towns, unlike: town}
  first: {from: 11200, to: 12900}
  oldest: {calc: <first> - 214}
  unused: {calc: <first> - 390}
  later: {calc: <first> + 3105}
instruction: What was the booking reference of the very first train I took to <town>, according to Wayfern?
setup:
  - add:
      travel.tickets:
        - {ref: WF18842, origin: Port Alder, to: <town>, date: 2025-10-04, departs: "10:14", minutes: 108, fare: Saver, passengers: [Robin Vale], price: 52}
        - {ref: WF<later>, origin: Port Alder, to: <town>, date: 2024-10-26, departs: "08:26", minutes: 108, fare: Flex, passengers: [Robin Vale], price: 81}
        - {ref: WF<first>, origin: Eastmere, to: <town>, date: 2024-03-16, departs: "13:40", minutes: 96, fare: Saver, passengers: [Robin Vale], price: 44}
        - {ref: WF<oldest>, origin: Port Alder, to: <other>, date: 2024-02-03, departs: "09:51", minutes: 115, fare: Saver, passengers: [Robin Vale], price: 49}
        - {ref: WF<unused>, origin: Port Alder, to: <town>, date: 2024-01-13, departs: "08:26", minutes: 108, fare: Flex, passengers: [Robin Vale], price: 78, cancelled: true}
checks:
  - {answer: <first>, rivals: [WF<oldest>, WF<unused>, WF<later>, WF18842]}
may_change: []
solution:
  - open_app: Wayfern
  - tap: Trips
  - tap: Past
  - scroll: end
  - tap: {type: Cell, text: Eastmere to <town>}
  - done: WF<first>
near_misses:
  - {why: stops before the end of the list, replace: {WF<first>: WF<later>}}
  - {why: "the oldest trip, which went elsewhere", replace: {WF<first>: WF<oldest>}}
  - {why: a trip that was cancelled, replace: {WF<first>: WF<unused>}}
