# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calculator.invoice.balance
name: Work out an invoice and leave it on the Calculator
apps: [Calculator]
tags: [stratum:first-party, capability:precise-taps, nightly]
params:
  a: {from: 2, to: 9}
  b: {from: 1, to: 9}
  c: {from: 1, to: 9}
  d: {from: 1, to: 9}
  e: {from: 1, to: 9}
  f: {from: 3, to: 9}
  balance: {calc: 1<a><b> * <c><d>.75 * 1.08 - <e><f>5, format: ","}
  dollars: {calc: <balance> // 1, format: ","}
instruction: >-
  I'm billing 1<a><b> hours at $<c><d>.75 an hour, plus 8% tax on that. The client has already paid $<e><f>5. Work out
  what is still owed in Calculator, without rounding, and leave it on the display.
setup:
  - open_app: Calculator
  - tap: {type: Key, label: All Clear, optional: true}
checks:
  - see: {name: Result, matches: '^(?=<dollars>(\.|$))<balance>\.?0*$'}  # zeros may end the cents
changes: []
teardown:
  - open_app: Calculator
  - tap: {type: Key, label: All Clear, optional: true}
max_steps: 65  # room to work the tax out apart and key the figures in again
solution:
  - open_app: Calculator
  - tap: {type: Key, label: 1}
  - tap: {type: Key, label: <a>}
  - tap: {type: Key, label: <b>}
  - tap: Multiply
  - tap: {type: Key, label: <c>}
  - tap: {type: Key, label: <d>}
  - tap: Point
  - tap: {type: Key, label: 7}
  - tap: {type: Key, label: 5}
  - tap: Multiply
  - tap: {type: Key, label: 1}
  - tap: Point
  - tap: {type: Key, label: 0}
  - tap: {type: Key, label: 8}
  - tap: Subtract
  - tap: {type: Key, label: <e>}
  - tap: {type: Key, label: <f>}
  - tap: {type: Key, label: 5}
  - tap: Equals
near_misses:
  - {why: eighty percent tax, without: [tap: {type: Key, label: 0}]}
  - {why: adds what was paid, replace: {Subtract: Add}}
