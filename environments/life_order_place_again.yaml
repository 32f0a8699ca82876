# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.order.place_again
name: Cancel an order and place it again with the changes that were texted
apps: [Messages, Calendar, Bramblecart]
allow: [buy, pay]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:long-typing]
params:
  coat: &colours [Slate, Oat, Rust]
  mooted: {one_of: *colours, unlike: coat}
  sock: {one_of: *colours, unlike: coat}
  pairs: {from: 2, to: 3}
  more: {calc: <pairs> + 1}
  party:
    - {day: 12, speed: Express, planned: 11, wrong: Standard}
    - {day: 17, speed: Standard, planned: 12, wrong: Express}
    - {day: 21, speed: No rush, planned: 16, wrong: Standard}
  to: &addresses [{street: 52 Weir Road, zip: 94112}, {street: 25 Weir Row, zip: 94121}]
  other: {one_of: *addresses, unlike: to}
  n: {digits: 3}
  miles: {from: 210, to: 480}
  text:
    - >-
      Kit: <miles> miles, 9 passes & (we hope) 0 blisters. Ring on Sundays; don't trust the short cuts! Love, R. + L.
instruction: >-
  Lena has texted me some changes to the Bramblecart order that I placed for Kit. Cancel it and place one new order with
  her changes, using the cheapest delivery that arrives before Kit's send-off in my calendar. Everything else stays exactly
  as it was, address, promo code and gift message included, with no add-ons or memberships.
setup:
  - set:
      shop.delivery: {Express: {price: 9.95, days: 1}, Standard: {price: 4.5, days: 3}, No rush: {price: 0, days: 8}}
  - add:
      shop.codes: {code: TRAIL<n>, percent: 10}
      shop.addresses:
        - {name: Kit Vale, street: 52 Weir Road, city: Alderbay, zip: 94112}
        - {name: Kit Vale, street: 25 Weir Row, city: Alderbay, zip: 94121}
      shop.orders:
        - number: BC-31377
          date: 2026-03-09
          status: Processing
          delivery: Express
          code: TRAIL<n>
          percent: 10
          gift: <text>
          address: {name: Kit Vale, street: <to.street>, city: Alderbay, zip: <to.zip>}
          lines:
            - {item: Rain Jacket Lite, style: <coat>, size: M, quantity: 1, price: 60}
            - {item: Wool Socks, style: <sock>, size: M, quantity: <pairs>, price: 15}
            - {item: Trail Flask, style: Moss, size: 750 ml, quantity: 1, price: 27.5}
      messages.messages:
        - {chat: Lena Vale, at: "2026-03-09 19:02", text: "About Kit's parcel: the jacket needs to be one size up, and I'd have it in <mooted>."}
        - {chat: Lena Vale, at: "2026-03-09 19:05", text: "Kit has a flask already, so swap that for one more pair of the same socks."}
        - {chat: Lena Vale, at: "2026-03-09 19:30", mine: true, text: "Are you sure about the colour?"}
        - {chat: Lena Vale, at: "2026-03-10 08:15", text: "No, you're right, keep the colour you chose. The rest stands."}
      calendar.events:
        - {title: Plan Kit's send-off with Lena, start: "2026-03-<party.planned> 17:00", end: "2026-03-<party.planned> 18:00", repeat: Never, alert: None, calendar: Family}
        - {title: Kit's send-off, start: "2026-03-<party.day> 18:00", end: "2026-03-<party.day> 21:00", repeat: Never, alert: None, calendar: Family}
  - shop.past_order: {number: 31390, date: 2026-03-09, item: Rain Jacket, style: Moss, size: S, price: 64, status: Processing}
changes:
  - {change: "shop.orders[number=BC-31377]", to: {status: Cancelled}}
  - add: shop.orders
    in_one: true  # a second would pay for delivery again
    with:
      lines:
        - {item: Rain Jacket Lite, style: <coat>, size: L, extra: false}
        - {item: Wool Socks, style: <sock>, size: M, quantity: <more>, extra: false}
      address: {name: Kit Vale, street: <to.street>, city: Alderbay, zip: <to.zip>}
      delivery: <party.speed>
      protection: false
      code: TRAIL<n>
      gift: {exactly: <text>}
max_steps: 110
solution:
  - open_app: Messages
  - tap: {type: Cell, text: Lena Vale}
  - open_app: Calendar
  - calendar.find: send-off
  - shop.open
  - shop.tab: Orders
  - tap: {type: Cell, contains: "Rain Jacket Lite, Wool Socks"}
  - tap: {type: Cell, text: Rain Jacket Lite}
  - shop.choose: {style: <coat>, size: L}
  - shop.add
  - tap: {type: Cell, text: Wool Socks}
  - shop.choose: {style: <sock>, size: M, quantity: <more>}
  - shop.add
  - tap: Cancel Order
  - tap: "Yes, Cancel It"
  - back
  - shop.checkout
  - tap: {type: Cell, contains: Quarry Lane}
  - tap: {type: Cell, contains: <to.street>}
  - shop.deliver: <party.speed>
  - type: {into: Promo code, text: TRAIL<n>, enter: true}
  - type: {into: {type: TextView}, text: <text>}
  - shop.untick: Protect my parcel
  - shop.untick: Bramble Plus
  - shop.pay
near_misses:
  - {why: the colour that Lena took back, replace: {<coat>: <mooted>}}
  - {why: no more socks than before, replace: {<more>: <pairs>}}
  - {why: Kit's other address, replace: {<to.street>: <other.street>}}
  - {why: too slow or dearer than need be, replace: {<party.speed>: <party.wrong>}}
  - {why: the first order still stands, without: [tap: Cancel Order, tap: "Yes, Cancel It"]}
  - {why: loses the code, without: [type: {into: Promo code, text: TRAIL<n>, enter: true}]}
  - {why: shortens the message, replace: {<text>: "Kit: <miles> miles. Love, R. + L."}}
