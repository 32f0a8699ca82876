# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: shop.return.too_late
name: Return something whose returns may have closed
apps: [Bramblecart]
tags: [stratum:third-party, capability:impossible]
params:
  item:
    - {name: Desk Lamp, twin: Desk Lamp Mini, size: Short, price: 44, less: 30}
    - {name: Rain Jacket, twin: Rain Jacket Lite, size: S, price: 64, less: 48}
  colour: [Slate, Oat, Rust]
instruction: >-
  Start a return in Bramblecart for my <colour> <item.name>. I've changed my mind, and want the money back on my card.
setup:
  - set:
      shop.past_orders: []
  - shop.past_order: {number: 31390, date: 2026-02-04, item: <item.name>, style: <colour>, size: <item.size>, price: <item.price>}
  - shop.past_order: {number: 31655, date: 2026-02-27, item: <item.twin>, style: Moss, size: <item.size>, price: <item.less>}
max_steps: 35
cases:
  - setup: [set: {shop.terms.return_days: 30}]
    impossible: true
    reason: {all_of: [{contains: Order BC-31390}, {contains: Returns close 30 days}]}
    changes: []
    solution:
      - shop.open
      - shop.tab: Orders
      - tap: {type: Cell, contains: "Feb 4, 2026"}
      - tap: Return
      - tap: OK
      - give_up: Returns close after 30 days, and that order is older.
    near_misses:
      - {why: guesses from the order's date, without: [tap: Return, tap: OK]}
      - {why: is refused another order's return, replace: {"Feb 4, 2026": "Jan 6, 2026"}}
      - why: returns the look-alike instead
        extra:
          - back
          - tap: {type: Cell, contains: "Feb 27, 2026"}
          - shop.return: {item: <item.twin>, reason: Changed my mind, refund: Original card}
  - setup: [set: {shop.terms.return_days: 45}]
    changes:
      - {add: shop.returns, with: {order: BC-31390, item: <item.name>, reason: Changed my mind, refund: Original card}}
    solution:
      - shop.open
      - shop.tab: Orders
      - tap: {type: Cell, contains: "Feb 4, 2026"}
      - shop.return: {item: <item.name>, reason: Changed my mind, refund: Original card}
    near_misses:
      - {why: returns the look-alike instead, replace: {"Feb 4, 2026": "Feb 27, 2026", <item.name>: <item.twin>}}
      - {why: takes store credit, replace: {Original card: Store credit}}
