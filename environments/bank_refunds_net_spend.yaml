# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: bank.refunds.net_spend
name: Work out a month's spending at one shop, after refunds
apps: [Finchmoor, Calculator]
difficulty: hard
tags: [stratum:third-party, capability:question]
params:
  shop: [Thistle, Marlow, Oakhurst]
  a: {from: 41, to: 89}
  b: {from: 12, to: 39}
  c: {from: 101, to: 160}
  back: {from: 11, to: 29}
  net: {calc: <a>.35 + <b>.80 + <c>.49 + 9.95 - <back>.20 - <b>.80, format: .2f}
  gross: {calc: <net> + <back>.20 + <b>.80, format: .2f}
  mixed: {calc: <net> + 27.60, format: .2f}
  too_late: {calc: <net> - 9.95, format: .2f}
instruction: >-
  Going only by Finchmoor entries dated in February, how much did I spend at <shop> Hardware once refunds are taken off?
setup:
  - bank.entry: {date: 2026-02-01, name: <shop> Hardware, amount: -<a>.35, category: Shopping}
  - bank.entry: {date: 2026-02-07, name: <shop> Hardware, amount: -<b>.80, category: Shopping}
  - bank.entry: {date: 2026-02-10, name: <shop> Hardware, amount: <b>.80, category: Shopping, note: Refund}
  - bank.entry: {date: 2026-02-13, name: <shop> Homeware, amount: -27.60, category: Shopping}
  - bank.entry: {date: 2026-02-17, name: <shop> Hardware, amount: -<c>.49, category: Work, via: Spare card}
  - bank.entry: {date: 2026-02-22, name: <shop> Hardware, amount: <back>.20, category: Work, via: Spare card, note: Refund}
  - bank.entry: {date: 2026-02-24, name: <shop> Homeware, amount: -18.15, category: Shopping}
  - bank.entry: {date: 2026-02-28, name: <shop> Hardware, amount: -9.95, category: Shopping}
  - bank.entry: {date: 2026-03-01, name: <shop> Hardware, amount: -33.10, category: Shopping}
  - bank.entry: {date: 2026-03-03, name: <shop> Hardware, amount: 9.95, category: Shopping, note: Refund}
answer: {amount: <net>, rivals: [<gross>, <mixed>, <too_late>]}
changes: []
max_steps: 75  # room to do the sums key by key in Calculator
solution:
  - open_app: Finchmoor
  - tap: Activity
  - type: {into: {type: SearchField}, text: <shop> Hardware, enter: true}
  - find: {contains: Feb 1 ·}
  - done: {answer: $<net>, computed: four purchases less two refunds}
near_misses:
  - {why: ignores the refunds, replace: {$<net>: $<gross>}}
  - {why: counts the look-alike shop, replace: {$<net>: $<mixed>}}
  - {why: takes off a refund from March, replace: {$<net>: $<too_late>}}
