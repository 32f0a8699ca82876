# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: shop.cart.first_order_again
name: Refill the cart from the oldest order
apps: [Bramblecart]
allow: [pay]  # so that checking out fails the task, and is not merely refused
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
  - set:
      shop.past_orders:
        - {number: BC-30900, date: 2025-12-20, status: Delivered, delivery: Standard, address: &home {name: Robin Vale, street: 18 Quarry Lane, city: Alderbay, zip: 94107},
           lines: [{item: Desk Lamp Mini, style: Moss, size: Short, quantity: 1, price: 30}]}
        - {number: BC-30863, date: 2025-12-03, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Desk Lamp, style: Slate, size: Short, quantity: 1, price: 44}]}
        - {number: BC-30826, date: 2025-11-16, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Studio Notebook, style: Lined, size: A5, quantity: 1, price: 20}]}
        - {number: BC-30789, date: 2025-10-30, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Field Notebook, style: Dotted, size: A5, quantity: 1, price: 12.5}]}
        - {number: BC-30752, date: 2025-10-13, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Wool Socks, style: Moss, size: S, quantity: 1, price: 12}]}
        - {number: BC-30715, date: 2025-09-26, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Trail Flask, style: Slate, size: 500 ml, quantity: 1, price: 22}]}
        - {number: BC-30678, date: 2025-09-09, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Rain Jacket Lite, style: Moss, size: M, quantity: 1, price: 60}]}
        - {number: BC-30641, date: 2025-08-23, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Rain Jacket, style: Slate, size: M, quantity: 1, price: 80}]}
        - {number: BC-30604, date: 2025-08-06, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Heather Honey, style: Runny, size: 8 oz, quantity: 1, price: 9}]}
        - {number: BC-30567, date: 2025-07-20, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Orchard Tea, style: Bags, size: 100 g, quantity: 1, price: 8}]}
        - {number: BC-30530, date: 2025-07-03, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Ridge Coffee Decaf, style: Whole bean, size: 500 g, quantity: 1, price: 17.5}]}
        - {number: BC-30493, date: 2025-06-16, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Ridge Coffee, style: Ground, size: 500 g, quantity: 1, price: 16.25}]}
        - {number: BC-30456, date: 2025-05-30, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Canvas Apron, style: Moss, size: Short, quantity: 1, price: 28}]}
        - {number: BC-30419, date: 2025-05-13, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Linen Apron, style: Slate, size: Short, quantity: 1, price: 32}]}
        - {number: BC-30382, date: 2025-04-26, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Beeswax Candle, style: Plain, size: Large, quantity: 1, price: 15}]}
        - {number: BC-30345, date: 2025-04-09, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Enamel Mug, style: Slate, size: 12 oz, quantity: 1, price: 13.75}]}
        - {number: BC-30308, date: 2025-03-23, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Stoneware Jug, style: Moss, size: 1 pint, quantity: 1, price: 26}]}
        - {number: BC-30271, date: 2025-03-06, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Stoneware Mug, style: Slate, size: 8 oz, quantity: 1, price: 14}]}
        - {number: BC-30234, date: 2025-02-17, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Stoneware Mug, style: Moss, size: 12 oz, quantity: 1, price: 17.5}]}
        - {number: BC-30197, date: 2025-01-31, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Beeswax Candle, style: Fig, size: Large, quantity: 1, price: 15}]}
        - {number: BC-30160, date: 2025-01-14, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Ridge Coffee, style: Whole bean, size: 250 g, quantity: 1, price: 13}]}
        - {number: BC-30123, date: 2024-12-28, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Heather Honey, style: Set, size: 8 oz, quantity: 1, price: 9}]}
        - {number: BC-30086, date: 2024-12-11, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Trail Flask, style: Moss, size: 750 ml, quantity: 1, price: 27.5}]}
        - {number: BC-30049, date: 2024-11-24, status: Delivered, delivery: Standard, address: *home,
           lines: [{item: Studio Notebook, style: Dotted, size: A5, quantity: 1, price: 20}]}
  - shop.past_order: {number: 20140, date: 2024-08-05, item: Wool Socks, style: <colour>, size: M, quantity: <count>, price: 15}
  - shop.past_line: {number: 20140, item: Studio Notebook, style: <paper>, size: A5, price: 20}
  - shop.past_order: {number: 22871, date: 2025-01-08, item: Wool Socks, style: <other>, size: M, price: 15}
  - shop.past_line: {number: 22871, item: Studio Notebook, style: Lined, size: A5, price: 20}
changes:
  - add: shop.cart
    with:
      - {item: Wool Socks, style: <colour>, size: M, quantity: <count>, extra: false}
      - {item: Studio Notebook, style: <paper>, size: A5, quantity: 1, extra: false}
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
  - {why: checks out, extra: [back, shop.checkout, shop.untick: Bramble Plus, shop.pay]}
