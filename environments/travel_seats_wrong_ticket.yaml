# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: travel.seats.wrong_ticket
name: Change seats on the way home, starting in the seat map of the way out
apps: [Wayfern]
difficulty: hard
tags: [stratum:third-party, capability:wrong-start]
params:
  town: [Brackenford, Cinder Bay, Eastmere, Silverholt, Westmere]
  row: &forward [1, 3, 5, 7]
  split: {one_of: *forward, unlike: row}
  windows: {one_of: *forward, unlike: [row, split]}
  odd: {one_of: *forward, unlike: [row, split, windows]}
  side: [{a: A, b: B, sold: C}, {a: C, b: D, sold: A}]
instruction: >-
  Kit feels sick riding backwards. On our train home from <town>, move the two of us to forward-facing seats right next
  to each other, not across the aisle.
setup:
  - set:
      travel.sold_seats: [<row><side.sold>, <split>A, <split>D, <windows>B, <windows>C, <odd>A, <odd>C, 2D, 4A, 6C, 8B]
  - add:
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <town>, date: 2026-03-20, departs: "08:26", minutes: 108, fare: Standard, passengers: [Robin Vale, Kit Vale], seats: [2A, 2B], price: 118}
        - {ref: WF27140, origin: <town>, to: Port Alder, date: 2026-03-14, departs: "17:12", minutes: 104, fare: Standard, passengers: [Robin Vale, Dana Reyes], seats: [4C, 4D], price: 122}
        - {ref: WF27151, origin: <town>, to: Port Alder, date: 2026-03-23, departs: "17:12", minutes: 104, fare: Standard, passengers: [Robin Vale, Kit Vale], seats: [8C, 8D], price: 130}
start:
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, contains: "Mar 20,"}
  - tap: {type: Cell, matches: "^Seats, "}
changes:
  - {change: "travel.tickets[ref=WF27151]", to: {seats: [<row><side.a>, <row><side.b>]}}
max_steps: 30
solution:
  - tap: {within: NavigationBar, text: Cancel}
  - back
  - tap: {type: Cell, contains: "Mar 23,"}
  - tap: {type: Cell, matches: "^Seats, "}
  - tap: {matches: "^<row><side.a>,"}
  - tap: {matches: "^<row><side.b>,"}
  - tap: Done
near_misses:
  - why: uses the seat map that is open
    steps: [tap: {matches: "^<row><side.a>,"}, tap: {matches: "^<row><side.b>,"}, tap: Done]
  - {why: the journey home with Dana, replace: {"Mar 23,": "Mar 14,"}}
  - {why: across the aisle, replace: {"^<row><side.a>,": "^<split>B,", "^<row><side.b>,": "^<split>C,"}}
