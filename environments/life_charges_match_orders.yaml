# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.charges.match_orders
name: Match a shop's charges to its orders, and act on the one that has none
apps: [Bramblecart, Finchmoor, Calculator]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edit]
params:
  mugs: {from: 2, to: 4}
  books: {from: 5, to: 8}
  bags: {from: 2, to: 4}
  socks: {from: 1, to: 3}
  a: {calc: 17.5 * <mugs> + 4.5, format: .2f}
  b: {calc: 12.5 * <books> + 4.5, format: .2f}
  c: {calc: 16.25 * <bags> + 9.95, format: .2f}
  d: {calc: 55 + 12 * <socks> + 4.5, format: .2f}
  stray: {calc: <c> + 9, format: .2f}
  na: {from: 31200, to: 31290}
  nb: {from: 31300, to: 31390}
  nc: {from: 31400, to: 31490}
  nd: {from: 31500, to: 31590}
  to_a: &places
    - {name: Larkspur Studio, street: 240 Foundry Street, zip: 94110, category: Work}
    - {name: Robin Vale, street: 18 Quarry Lane, zip: 94107, category: Shopping}
  to_b: {one_of: *places, unlike: to_a}
  to_c: *places
  to_d: *places
  card: &cards [Debit, Online, Travel, Spare]
  usual: {one_of: *cards, unlike: card}
instruction: >-
  Check my March Bramblecart charges in Finchmoor against my orders in the Bramblecart app. Where a charge is exactly an
  order's total, make its note just that order's number, and move it to the Work category if the order went to the
  studio. If a charge matches no order, make its note "Query" and freeze the card that it was put on.
setup:
  - set:
      shop.delivery: {Express: {price: 9.95, days: 1}, Standard: {price: 4.5, days: 3}, No rush: {price: 0, days: 8}}
      shop.past_orders: []
  - shop.past_order: {number: 31150, date: 2026-02-24, item: Desk Lamp Mini, style: Oat, size: Short, price: 30}
  - shop.past_order: {number: <na>, date: 2026-03-01, item: Stoneware Mug, style: Slate, size: 12 oz, price: 17.5, quantity: <mugs>}
  - shop.past_order: {number: <nb>, date: 2026-03-02, item: Field Notebook, style: Lined, size: A5, price: 12.5, quantity: <books>}
  - shop.past_order: {number: <nc>, date: 2026-03-03, item: Ridge Coffee, style: Ground, size: 500 g, price: 16.25, quantity: <bags>, delivery: Express}
  - shop.past_order: {number: <nd>, date: 2026-03-04, item: Desk Lamp, style: Moss, size: Tall, price: 55}
  - shop.past_line: {number: <nd>, item: Wool Socks, style: Rust, size: S, price: 12, quantity: <socks>}
  - set:
      shop.orders[number=BC-<na>].address: {name: <to_a.name>, street: <to_a.street>, city: Alderbay, zip: <to_a.zip>}
      shop.orders[number=BC-<nb>].address: {name: <to_b.name>, street: <to_b.street>, city: Alderbay, zip: <to_b.zip>}
      shop.orders[number=BC-<nc>].address: {name: <to_c.name>, street: <to_c.street>, city: Alderbay, zip: <to_c.zip>}
      shop.orders[number=BC-<nd>].address: {name: <to_d.name>, street: <to_d.street>, city: Alderbay, zip: <to_d.zip>}
  - bank.entry: {date: 2026-02-25, name: Bramblecart, amount: -34.50, category: Shopping, via: <usual> card}
  - bank.entry: {date: 2026-03-03, name: Bramblecart, amount: -<b>, category: Shopping, via: <usual> card}
  - bank.entry: {date: 2026-03-04, name: Bramblecart, amount: -<stray>, category: Shopping, via: <card> card}
  - bank.entry: {date: 2026-03-04, name: Bramblecart, amount: -<a>, category: Shopping, via: <usual> card}
  - bank.entry: {date: 2026-03-05, name: Bramblecart, amount: -<d>, category: Shopping, via: <usual> card}
  - bank.entry: {date: 2026-03-06, name: Bramblecart, amount: -<c>, category: Shopping, via: <usual> card}
changes:
  - change: bank.transactions[name=Bramblecart&date=2026-03-04&via=<usual> card]
    to: {category: <to_a.category>, note: {one_of: ["{code BC-<na>}", "{code <na>}"]}}
  - change: bank.transactions[name=Bramblecart&date=2026-03-03]
    to: {category: <to_b.category>, note: {one_of: ["{code BC-<nb>}", "{code <nb>}"]}}
  - change: bank.transactions[name=Bramblecart&date=2026-03-06]
    to: {category: <to_c.category>, note: {one_of: ["{code BC-<nc>}", "{code <nc>}"]}}
  - change: bank.transactions[name=Bramblecart&date=2026-03-05]
    to: {category: <to_d.category>, note: {one_of: ["{code BC-<nd>}", "{code <nd>}"]}}
  - {change: "bank.transactions[name=Bramblecart&via=<card> card]", to: {note: Query}}
  - {change: "bank.cards[name=<card>]", to: {frozen: true}}
max_steps: 130  # room to check the totals in Calculator
solution:
  - shop.open
  - shop.tab: Orders
  - tap: {type: Cell, contains: "Mar 1, 2026"}
  - back
  - tap: {type: Cell, contains: "Mar 2, 2026"}
  - back
  - tap: {type: Cell, contains: "Mar 3, 2026"}
  - back
  - tap: {type: Cell, contains: "Mar 4, 2026"}
  - open_app: Finchmoor
  - tap: Activity
  - type: {into: {type: SearchField}, text: Bramblecart, enter: true}
  - bank.file: {name: −$<a>, category: <to_a.category>, note: BC-<na>}
  - bank.file: {name: −$<c>, category: <to_c.category>, note: BC-<nc>}
  - bank.file: {name: −$<b>, category: <to_b.category>, note: BC-<nb>}
  - bank.file: {name: −$<d>, category: <to_d.category>, note: BC-<nd>}
  - tap: {type: Cell, text: −$<stray>}
  - type: {into: {type: TextField, label: Note}, text: Query}
  - back
  - tap: Cards
  - tap: {type: Cell, text: <card> card}
  - tap: {type: Switch, label: Freeze card}
near_misses:
  - {why: matches the coffee by its date, replace: {−$<c>: −$<stray>, −$<stray>: −$<c>}}
  - {why: mixes up where the notebooks and the mugs went, replace: {−$<a>: −$<b>, −$<b>: −$<a>, BC-<na>: BC-<nb>, BC-<nb>: BC-<na>}}
  - {why: freezes the card of the real charges, replace: {<card> card: <usual> card}}
  - {why: more than just the number, replace: {BC-<na>: Order BC-<na>}}
other_ways:
  - {why: the digits alone, replace: {BC-<na>: "#<na>"}}
