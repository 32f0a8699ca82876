# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: bank.spending.biggest_rise
name: Find the category whose spending rose most, from the charts
apps: [Finchmoor, Calculator]
difficulty: hard
tags: [stratum:third-party, capability:read-pixels, needs-vision, nightly]
params:
  up: &kinds [Dining, Transport, Shopping, Leisure]
  second: {one_of: *kinds, unlike: up}
  down: {one_of: *kinds, unlike: [up, second]}
  base: {from: 141, to: 198}
  rise: {from: 91, to: 129}
  small: {from: 31, to: 69}
  peak: {calc: <base> + <rise>}
  lesser: {calc: <rise> - 6}
  doubled: {calc: <small> + <lesser>}
instruction: >-
  According to Finchmoor, in which category did my spending go up by the most dollars from November to December, and by
  how much?
setup:
  - set:
      bank.closed.Nov: {Groceries: 402, Dining: 118, Transport: 131, Shopping: 175, Leisure: 88, Work: 52}
      bank.closed.Dec: {Groceries: 455, Dining: 196, Transport: 104, Shopping: 238, Leisure: 120, Work: 18}
  - set:
      bank.closed.Nov.<up>: <base>
      bank.closed.Dec.<up>: <peak>
      bank.closed.Nov.<second>: <small>
      bank.closed.Dec.<second>: <doubled>
      bank.closed.Nov.<down>: 263
      bank.closed.Dec.<down>: 97
answer:
  parts:
    category: {name: <up>, rivals: [<second>, <down>]}
    increase: {amount: <rise>, rivals: [<lesser>, <peak>]}
changes: []
max_steps: 70  # room to do the sums key by key in Calculator
solution:
  - open_app: Finchmoor
  - tap: Spending
  - tap: Nov
  - tap: Dec
  - done: {answer: "category: <up>; increase: $<rise>", computed: December's figure less November's}
near_misses:
  - why: the largest rise in percent
    replace: {"category: <up>; increase: $<rise>": "category: <second>; increase: $<lesser>"}
  - why: the largest change, which is a fall
    replace: {"category: <up>; increase: $<rise>": "category: <down>; increase: $166"}
  - why: December's total in place of the increase
    replace: {"category: <up>; increase: $<rise>": "category: <up>; increase: $<peak>"}
  - why: says that it fell
    replace: {"category: <up>; increase: $<rise>": "category: <up>; increase: -$<rise>"}
