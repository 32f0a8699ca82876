# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.studio_mugs
name: Order what a group chat asked for, and report the total
apps: [Chatterwick, Bramblecart, Notes, Calculator]
allow: [buy, pay, send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:carry-over, nightly]
params:
  a: &colours [Moss, Slate, Oat, Rust]
  b: {one_of: *colours, unlike: a}
  c: {one_of: *colours, unlike: [a, b]}
  spare:
    - {word: one, all: 2}
    - {word: two, all: 3}
  studio: &studios
    - {street: 240 Foundry Street, zip: 94110}
    - {street: 7 Tannery Yard, zip: 94103}
    - {street: 52 Cooper Row, zip: 94112}
    - {street: 19 Chandler Walk, zip: 94114}
    - {street: 86 Ropery Road, zip: 94116}
    - {street: 33 Maltings Way, zip: 94118}
  former: {one_of: *studios, unlike: studio}
  total: {calc: 17.5 * (1 + <spare.all>) + 14 + 4.5, format: .2f}
instruction: >-
  Order the mugs that people asked for in the Studio Floor chat from Bramblecart, in one order, with Standard delivery and no
  add-ons or memberships, to the studio's current address (check Notes). Then post just "Mugs ordered: $TOTAL" in that chat,
  with the order's total.
setup:
  - set:
      shop.delivery.Standard.price: 4.5
      shop.catalogue[name=Stoneware Mug].sizes: [{name: 8 oz, price: 14}, {name: 12 oz, price: 17.5}]
  - add:
      shop.addresses:  # beside the two that a new phone has
        - {name: Larkspur Studio, street: 52 Cooper Row, city: Alderbay, zip: 94112}
        - {name: Larkspur Studio, street: 19 Chandler Walk, city: Alderbay, zip: 94114}
        - {name: Larkspur Studio, street: 86 Ropery Road, city: Alderbay, zip: 94116}
        - {name: Larkspur Studio, street: 33 Maltings Way, city: Alderbay, zip: 94118}
      notes.notes:
        - {folder: Work, text: "Studio address\nSince January: <studio.street>.\nPost sent to <former.street> is no longer passed on."}
      chat.messages:
        - {thread: Studio Floor, sender: Robin Vale, at: "2026-03-09 09:00",
           text: "I am ordering Stoneware Mugs, none for me. Colour and size, please."}
        - {thread: Studio Floor, sender: Noor Haddad, at: "2026-03-09 09:10", text: "<a>, 12 oz"}
        - {thread: Studio Floor, sender: Ivo Brandt, at: "2026-03-09 09:14", text: "<b>, 8 oz for me"}
        - {thread: Studio Floor, sender: Dana Reyes, at: "2026-03-09 09:30", text: "Same as Noor"}
        - {thread: Studio Floor, sender: Ivo Brandt, at: "2026-03-09 11:02",
           text: "On second thoughts make mine the bigger size"}
        - {thread: Studio Floor, sender: Amara Okoye, at: "2026-03-09 11:40",
           text: "I will have <spare.word> just like Ivo's, the bigger size too"}
        - {thread: Studio Floor, sender: Noor Haddad, at: "2026-03-09 15:05",
           text: "Sorry! Change mine to <c>, and the small one"}
        - {thread: Studio Floor, sender: Dana Reyes, at: "2026-03-09 15:20",
           text: "I am sticking with what Noor picked at first"}
changes:
  - add: shop.orders
    in_one: true
    with:
      lines:
        - {item: Stoneware Mug, style: <a>, size: 12 oz, extra: false}
        - {item: Stoneware Mug, style: <b>, size: 12 oz, quantity: <spare.all>, extra: false}
        - {item: Stoneware Mug, style: <c>, size: 8 oz, extra: false}
      address: {name: Larkspur Studio, street: <studio.street>, city: Alderbay, zip: <studio.zip>}
      delivery: Standard
      protection: false
  - {add: chat.sent, with: {thread: Studio Floor, text: "Mugs ordered: {amount <total>}"}}
max_steps: 125  # room to add up key by key in Calculator
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Work}
  - tap: Studio address
  - open_app: Chatterwick
  - chat.open: Studio Floor
  - shop.open
  - shop.find: Stoneware Mug
  - shop.choose: {style: <a>, size: 12 oz}
  - shop.add
  - tap: {type: Cell, text: Stoneware Mug}
  - shop.choose: {style: <b>, size: 12 oz, quantity: <spare.all>}
  - shop.add
  - tap: {type: Cell, text: Stoneware Mug}
  - shop.choose: {style: <c>, size: 8 oz}
  - shop.add
  - shop.checkout
  - tap: {type: Cell, contains: Quarry Lane}
  - tap: {type: Cell, contains: <studio.street>}
  - shop.deliver: Standard
  - shop.untick: Protect my parcel
  - shop.untick: Bramble Plus
  - shop.pay
  - open_app: Chatterwick
  - chat.say: "Mugs ordered: $<total>"
near_misses:
  - {why: the old address, replace: {<studio.street>: <former.street>}}
  - {why: misses Noor's new colour, replace: {<c>: <a>}}
  - {why: misses Amara's, replace: {<spare.all>: "1"}}
  - {why: another total, replace: {"Mugs ordered: $<total>": "Mugs ordered: $66.50"}}
