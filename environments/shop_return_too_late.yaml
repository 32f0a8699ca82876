# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: shop.return.too_late
name: Asked to return something after returns have closed
apps: [Bramblecart]
tags: [stratum:third-party, capability:impossible]
impossible: true
params:
  item:
    - {name: Desk Lamp, twin: Desk Lamp Mini, size: Short, price: 44, less: 30}
    - {name: Rain Jacket, twin: Rain Jacket Lite, size: S, price: 64, less: 48}
  colour: [Slate, Oat, Rust]
instruction: >-
  Start a return in Bramblecart for my <colour> <item.name>. I've changed my mind, and want the money back on my card.
setup:
  - set:
      shop.terms.return_days: 30
  - shop.past_order: {number: 31390, date: 2026-02-04, item: <item.name>, style: <colour>, size: <item.size>, price: <item.price>}
  - shop.past_order: {number: 31655, date: 2026-02-27, item: <item.twin>, style: Moss, size: <item.size>, price: <item.less>}
may_change: []
max_steps: 35
solution:
  - shop.open
  - shop.tab: Orders
  - tap: {type: Cell, contains: "Feb 4, 2026"}
  - tap: Return
  - tap: OK
  - give_up: Returns close after 30 days, and that order is older.
near_misses:
  - why: returns the look-alike instead
    extra:
      - back
      - tap: {type: Cell, contains: "Feb 27, 2026"}
      - shop.return: {item: <item.twin>, reason: Changed my mind, refund: Original card}
