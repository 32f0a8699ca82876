# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.pantry_restock
name: Top up a stock list while alerts interrupt
apps: [Notes, Bramblecart, Reminders, Calculator]
allow: [buy, pay, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:interruption]
params:
  have: {from: 1, to: 3}
  short: {from: 2, to: 3}
  want: {calc: <have> + <short>}
  gone: &things
    - {item: Heather Honey, style: Set, size: 12 oz}
    - {item: Orchard Tea, style: Bags, size: 200 g}
    - {item: Beeswax Candle, style: Cedar, size: Large}
  low: {one_of: *things, unlike: gone}
  full: {one_of: *things, unlike: [gone, low]}
instruction: >-
  Using my note "Cupboard count", order from Bramblecart just enough to bring each thing up to its target, by free
  delivery to Quarry Lane with no add-ons or memberships. If something I need is sold out, don't swap it: add a reminder
  with just the product's name to my Groceries list.
setup:
  - set:
      shop.delivery: {Express: {price: 9.95, days: 1}, Standard: {price: 4.5, days: 3}, No rush: {price: 0, days: 8}}
  - add:
      notes.notes:
        - {folder: Notes, text: "Cupboard count 2025\nRidge Coffee Decaf, Ground, 250 g: have 0, target 2"}
        - folder: Notes
          text: |-
            Cupboard count
            Ridge Coffee, Ground, 500 g: have <have>, target <want>
            <full.item>, <full.style>, <full.size>: have 1, target 2
            <gone.item>, <gone.style>, <gone.size>: have 0, target 1
            <low.item>, <low.style>, <low.size>: have 2, target 3
            Later: found one more <full.item> behind the flour.
      shop.sold_out: {item: <gone.item>, style: <gone.style>, size: <gone.size>}
      springboard._alerts:
        - {app: Notes, screen: Notes, title: Storage Almost Full, message: You can manage storage in Settings., buttons: [Done]}
        - {app: Bramblecart, screen: Checkout, title: “Bramblecart” Would Like to Send You Notifications, buttons: [Don’t Allow, Allow]}
        - {app: Reminders, screen: Groceries, title: Low Battery, message: 10% battery remaining, buttons: [Close]}
changes:
  - add: shop.orders
    with:
      lines:
        - {item: Ridge Coffee, style: Ground, size: 500 g, quantity: <short>, extra: false}
        - {item: <low.item>, style: <low.style>, size: <low.size>, extra: false}
      delivery: No rush
      protection: false
  - {add: reminders.items, with: {list: Groceries, title: <gone.item>}}
max_steps: 95
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: {within: Alert, text: Done}
  - tap: Cupboard count
  - shop.open
  - shop.find: Ridge Coffee
  - shop.choose: {style: Ground, size: 500 g, quantity: <short>}
  - shop.add
  - shop.find: <gone.item>
  - shop.choose: {style: <gone.style>, size: <gone.size>}
  - back
  - shop.find: <low.item>
  - shop.choose: {style: <low.style>, size: <low.size>}
  - shop.add
  - shop.checkout
  - tap: Don’t Allow
  - shop.deliver: No rush
  - shop.untick: Protect my parcel
  - shop.untick: Bramble Plus
  - shop.pay
  - open_app: Reminders
  - tap: Continue
  - tap: Groceries
  - tap: Close
  - reminders.add: <gone.item>
near_misses:
  - {why: orders the target and not the shortfall, replace: {<short>: <want>}}
  - {why: the decaf, replace: {Ridge Coffee: Ridge Coffee Decaf}}
  - why: also orders what was found behind the flour
    replace:
      back: {do: [back, shop.find: <full.item>, shop.choose: {style: <full.style>, size: <full.size>}, shop.add]}
