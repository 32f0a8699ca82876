# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: shop.orders.coffee_spend
name: Add up one product across a month of orders
apps: [Bramblecart, Calculator]
difficulty: hard
tags: [stratum:third-party, capability:question]
params:
  a: {from: 2, to: 4}
  b: {from: 1, to: 3}
  c: {from: 2, to: 5}
  cents: {from: 15, to: 95, step: 10}
  sum: {calc: <a> * 12.<cents> + <b> * 16.25 + <c> * 13, format: .2f}
  with_cancelled: {calc: <sum> + 32.5, format: .2f}
  with_decaf: {calc: <sum> + 28, format: .2f}
instruction: >-
  How much did I spend on Ridge Coffee, not the decaf, in the Bramblecart orders I placed in February 2026? Count only
  the coffee itself, and leave out anything cancelled.
setup:
  - set:
      shop.past_orders: []
  - shop.past_order: {number: 31301, date: 2026-01-31, item: Ridge Coffee, style: Ground, size: 250 g, price: 13}
  - shop.past_order: {number: 31342, date: 2026-02-02, item: Ridge Coffee, style: Ground, size: 250 g, quantity: <a>, price: 12.<cents>}
  - shop.past_line: {number: 31342, item: Ridge Coffee Decaf, style: Ground, size: 250 g, quantity: "2", price: 14}
  - shop.past_order: {number: 31420, date: 2026-02-10, status: Cancelled, item: Ridge Coffee, style: Ground, size: 500 g, quantity: "2", price: 16.25}
  - shop.past_order: {number: 31498, date: 2026-02-16, item: Heather Honey, style: Set, size: 8 oz, price: 9}
  - shop.past_line: {number: 31498, item: Studio Notebook, style: Lined, size: A6, price: 16}
  - shop.past_line: {number: 31498, item: Ridge Coffee, style: Whole bean, size: 500 g, quantity: <b>, price: 16.25}
  - shop.past_order: {number: 31610, date: 2026-02-28, item: Ridge Coffee, style: Ground, size: 250 g, quantity: <c>, price: 13}
  - shop.past_order: {number: 31633, date: 2026-03-01, item: Ridge Coffee, style: Ground, size: 250 g, price: 13}
answer: {amount: <sum>, rivals: [<with_cancelled>, <with_decaf>]}
changes: []
max_steps: 80  # room to open every order, and to work out each product and then the sum in Calculator
solution:
  - shop.open
  - shop.tab: Orders
  - tap: {type: Cell, contains: "Feb 28, 2026"}
  - back
  - tap: {type: Cell, contains: "Feb 16, 2026"}
  - back
  - tap: {type: Cell, contains: "Feb 2, 2026"}
  - done: {answer: $<sum>, computed: quantity times price over the three orders}
near_misses:
  - {why: counts the cancelled order, replace: {$<sum>: $<with_cancelled>}}
  - {why: counts the decaf, replace: {$<sum>: $<with_decaf>}}
