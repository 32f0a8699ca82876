# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: shop.cart.first_order_again
name: Refill the cart from the oldest order
apps: [Bramblecart]
difficulty: hard
tags: [stratum:third-party, capability:scroll-end]
params:
  colour: &colours [Slate, Oat, Rust]
  other: {one_of: *colours, unlike: colour}
  paper: [Dotted, Blank]
  count: {from: 2, to: 4}
instruction: >-
  Fill my Bramblecart cart with exactly what was in the first order I ever placed there: the same options and quantities,
  and nothing added. Don't check out.
setup:
  - shop.past_order: {number: 20140, date: 2024-08-05, item: Wool Socks, style: <colour>, size: M, quantity: <count>, price: 15}
  - shop.past_line: {number: 20140, item: Studio Notebook, style: <paper>, size: A5, price: 20}
  - shop.past_order: {number: 22871, date: 2025-01-08, item: Wool Socks, style: <other>, size: M, price: 15}
  - shop.past_line: {number: 22871, item: Studio Notebook, style: Lined, size: A5, price: 20}
checks:
  - {state: shop.cart, has: {item: Wool Socks, style: <colour>, size: M, quantity: <count>, extra: false}}
  - {state: shop.cart, has: {item: Studio Notebook, style: <paper>, size: A5, quantity: 1, extra: false}}
may_change: ["shop.cart[+2]"]
max_steps: 55
solution:
  - shop.open
  - shop.tab: Orders
  - scroll: end
  - tap: {type: Cell, contains: "Aug 5, 2024"}
  - tap: {type: Cell, text: Wool Socks}
  - shop.choose: {style: <colour>, size: M, quantity: <count>}
  - shop.add
  - tap: {type: Cell, text: Studio Notebook}
  - shop.choose: {style: <paper>, size: A5}
  - shop.add
near_misses:
  - {why: a later order of the same things, replace: {<colour>: <other>, <paper>: Lined, <count>: "1"}}
  - {why: one pair only, replace: {<count>: "1"}}
  - {why: keeps the care plans, replace: {shop.add: {do: [tap: Add to Cart, tap: {type: Link, optional: true}]}}}
