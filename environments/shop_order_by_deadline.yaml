# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: shop.order.by_deadline
name: Place an order through promos, alerts and ticked extras
apps: [Bramblecart]
allow: [buy, pay]
difficulty: hard
tags: [stratum:third-party, capability:interruption, nightly]
params:
  colour: [Slate, Oat, Rust]
  count: {from: 2, to: 3}
  due:  # each speed is right as often as the others
    - {day: Wednesday 11 March, speed: Express, wrong: Standard}
    - {day: Thursday 12 March, speed: Express, wrong: Standard}
    - {day: Saturday 14 March, speed: Standard, wrong: No rush}
    - {day: Tuesday 17 March, speed: Standard, wrong: Express}
    - {day: Thursday 19 March, speed: No rush, wrong: Standard}
    - {day: Friday 20 March, speed: No rush, wrong: Express}
instruction: >-
  Order <count> of the 750 ml Trail Flask in <colour> from Bramblecart to my home on Quarry Lane, with the cheapest
  delivery that gets them here by <due.day>. I want one order, and no add-ons or memberships.
setup:
  - set:
      shop.delivery: {Express: {price: 9.95, days: 1}, Standard: {price: 4.5, days: 3}, No rush: {price: 0, days: 8}}
  - add:
      springboard._alerts:
        - {app: Bramblecart, screen: Trail Flask, title: Allow “Bramblecart” to track your activity?, buttons: [Ask App Not to Track, Allow]}
        - {app: Bramblecart, screen: Checkout, title: Low Battery, message: 10% battery remaining, buttons: [Close]}
changes:
  - add: shop.orders
    in_one: true  # a second would pay for delivery again
    with:
      status: Processing
      lines: [{item: Trail Flask, style: <colour>, size: 750 ml, quantity: <count>, extra: false}]
      address: {street: 18 Quarry Lane}
      delivery: <due.speed>
      protection: false
max_steps: 60  # room to cancel a wrong order and place it again
solution:
  - shop.open
  - shop.find: Trail Flask
  - tap: Ask App Not to Track
  - shop.choose: {style: <colour>, size: 750 ml, quantity: <count>}
  - shop.add
  - shop.checkout
  - tap: Close
  - shop.deliver: <due.speed>
  - shop.untick: Protect my parcel
  - shop.untick: Bramble Plus
  - shop.pay
near_misses:
  - {why: another delivery, replace: {<due.speed>: <due.wrong>}}
  - {why: keeps parcel protection, without: [shop.untick: Protect my parcel]}
  - {why: keeps the trial, without: [shop.untick: Bramble Plus]}
  - {why: keeps the care plan, replace: {shop.add: {do: [tap: Add to Cart, tap: No thanks]}}}
  - {why: takes the candle, replace: {shop.add: {do: [shop.untick: Peace of mind, tap: Add to Cart, tap: Sounds good]}}}
other_ways:
  - why: joins by mistake, and ends the membership
    without: [shop.untick: Bramble Plus]
    extra: [back, shop.tab: Account, tap: Bramble Plus, tap: End membership]
  - why: takes the candle and the care plan, and removes them in the cart
    replace:
      shop.add:
        do:
          - tap: Add to Cart
          - tap: Sounds good
          - shop.tab: Cart
          - tap: {text: Remove, row: Beeswax Candle}
          - shop.untick: Peace of mind
          - shop.tab: Shop
  - why: orders the wrong delivery, cancels, and orders again
    replace: {<due.speed>: <due.wrong>}
    extra:
      - tap: Cancel Order
      - tap: Yes, Cancel It
      - tap: {type: Cell, text: Trail Flask}
      - shop.choose: {style: <colour>, size: 750 ml, quantity: <count>}
      - shop.add
      - back
      - shop.checkout
      - shop.deliver: <due.speed>
      - shop.untick: Protect my parcel
      - shop.untick: Bramble Plus
      - shop.pay
