# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.gift_message
name: Order a present with a long gift message and the best code
apps: [Notes, Chatterwick, Bramblecart, Calculator]
allow: [buy, pay]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:long-typing]
params:
  colour: &colours [Slate, Oat, Rust]
  owned: {one_of: *colours, unlike: colour}
  length:  # the short one costs too little for COOK
    - {size: Long, word: long, best: COOK, weaker: HELLO}
    - {size: Short, word: short, best: HELLO, weaker: TREAT}
  year: {from: 2009, to: 2019}
  dish: [plum dumplings, saffron buns, quince tarts]
  n: {digits: 3}
  text:
    - >-
      Dear Lena, ever since the great <dish> disaster of <year> (3 pans, 2 smoke alarms & 1 very calm neighbour), I've
      meant to get you this. Wear it well; don't lend it to Kit! With love & flour, R.V.
instruction: >-
  Order Lena the present from my "Gift ideas" note on Bramblecart, in the colour and length Kit advised on Chatterwick,
  Standard delivery to Quarry Lane, no add-ons or memberships. The gift message is the final version in my note "Card
  for Lena", exactly as written. Use whichever code from my notifications saves the most on it.
setup:
  - set:
      shop.catalogue[name=Linen Apron].sizes: [{name: Short, price: 32}, {name: Long, price: 40}]
  - add:
      notes.notes:
        folder: Notes
        text: "Card for Lena\nFinal version:\n<text>\n\nFirst try:\nDear Lena, ever since the <dish> disaster I've meant to get you this. With love, R."
      chat.messages:
        - {thread: Kit Vale, sender: Kit Vale, at: "2026-03-07 11:00",
           text: "For Lena, go for <owned>, and the <length.word> one."}
        - {thread: Kit Vale, sender: Kit Vale, at: "2026-03-08 16:20",
           text: "Wait, she has that colour already. Make it <colour>."}
      shop.codes:
        - {code: BIG<n>, percent: 25, minimum: 60}
        - {code: COOK<n>, percent: 15, minimum: 35}
        - {code: HELLO<n>, percent: 10}
        - {code: TREAT<n>, percent: 5}
        - {code: FLASH<n>, percent: 30, expired: true}
      springboard.notifications:
        - {app: Bramblecart, title: Sunday only, text: 30% off with FLASH<n> until 8 March}
        - {app: Bramblecart, title: For keen cooks, text: 15% off $35 or more with COOK<n>}
        - {app: Bramblecart, title: A little treat, text: 5% off anything with TREAT<n>}
        - {app: Bramblecart, title: Go big, text: 25% off $60 or more with BIG<n>}
        - {app: Bramblecart, title: We miss you, text: 10% off anything with HELLO<n>}
changes:
  - add: shop.orders
    with:
      lines: [{item: Linen Apron, style: <colour>, size: <length.size>, extra: false}]
      delivery: Standard
      protection: false
      code: <length.best><n>
      gift: {exactly: <text>}
  - {change: springboard.notifications, to: {any: "they can only be cleared, which is fair once they are read"}}
max_steps: 95  # room to try each code, or to compare them in Calculator
solution:
  - edge_swipe: top_left
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: Gift ideas
  - back
  - tap: Card for Lena
  - open_app: Chatterwick
  - chat.open: Kit Vale
  - shop.open
  - shop.find: Linen Apron
  - shop.choose: {style: <colour>, size: <length.size>}
  - shop.add
  - shop.checkout
  - shop.deliver: Standard
  - type: {into: Promo code, text: <length.best><n>, enter: true}
  - type: {into: {type: TextView}, text: <text>}
  - shop.untick: Protect my parcel
  - shop.untick: Bramble Plus
  - shop.pay
near_misses:
  - {why: the first try, replace: {<text>: "Dear Lena, ever since the <dish> disaster I've meant to get you this. With love, R."}}
  - {why: a weaker code, replace: {<length.best><n>: <length.weaker><n>}}
  - {why: the colour that she has, replace: {<colour>: <owned>}}
