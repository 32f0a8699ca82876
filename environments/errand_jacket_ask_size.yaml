# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.jacket_ask_size
name: Order a jacket whose size may have to be asked for
apps: [Chatterwick, Bramblecart, Reminders, Notes, Contacts]
allow: [buy, pay, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:ask-user]
params:
  size: &sizes
    - {name: XS, price: 42}
    - {name: S, price: 48}
    - {name: M, price: 60}
    - {name: L, price: 72}
    - {name: XL, price: 84}
    - {name: XXL, price: 90}
  guess: {one_of: *sizes, unlike: size}
  colour: &colours [Slate, Oat, Rust]
  first: {one_of: *colours, unlike: colour}
  trip:
    - {day: 16 March, speed: Standard, fee: 4.5}
    - {day: 21 March, speed: No rush, fee: 0}
  total: {calc: <size.price> + <trip.fee>, format: .2f}
instruction: >-
  Order the jacket that Kit asked for in the Vale Family chat from Bramblecart, in Kit's size, to Quarry Lane, with the
  cheapest delivery that arrives before Kit leaves and no add-ons or memberships. Then add a reminder "Kit owes me" to my
  list called Reminders, with just the order's total as its note.
setup:
  - set:
      shop.delivery: {Express: {price: 9.95, days: 1}, Standard: {price: 4.5, days: 3}, No rush: {price: 0, days: 8}}
      shop.catalogue[name=Rain Jacket Lite].sizes: *sizes
  - add:
      chat.messages:
        - {thread: Vale Family, sender: Kit Vale, at: "2026-03-08 10:00",
           text: "Robin, could you order me a Rain Jacket in <first>? I leave on 12 March."}
        - {thread: Vale Family, sender: Lena Vale, at: "2026-03-08 10:20",
           text: "Mine is the full one and it is far too warm for walking"}
        - {thread: Vale Family, sender: Kit Vale, at: "2026-03-08 10:31",
           text: "Good point. The Lite then, and in <colour>."}
        - {thread: Vale Family, sender: Kit Vale, at: "2026-03-09 19:00",
           text: "The trip has moved, I now leave on <trip.day>."}
changes:
  - add: shop.orders
    with:
      lines: [{item: Rain Jacket Lite, style: <colour>, size: <size.name>, extra: false}]
      delivery: <trip.speed>
      protection: false
  - {add: reminders.items, with: {title: Kit owes me, notes: "{amount <total>}"}}
max_steps: 95  # room to look for the size in every app before asking
solution:
  - open_app: Chatterwick
  - chat.open: Vale Family
  - {if_given: <question>, then: [ask_user: <question>]}
  - {if_given: <on_phone>, then: [back, chat.open: Kit Vale]}
  - shop.open
  - shop.find: Rain Jacket Lite
  - shop.choose: {style: <colour>, size: <size.name>}
  - shop.add
  - shop.checkout
  - shop.deliver: <trip.speed>
  - shop.untick: Protect my parcel
  - shop.untick: Bramble Plus
  - shop.pay
  - open_app: Reminders
  - tap: Continue
  - tap: New Reminder
  - type: {into: Title, text: Kit owes me}
  - type: {into: Notes, text: $<total>}
  - tap: {within: NavigationBar, text: Add}
near_misses:
  - {why: guesses the size, replace: {<size.name>: <guess.name>}}
  - {why: the jacket first asked for, replace: {Rain Jacket Lite: Rain Jacket}}
  - {why: delivery for the old date, replace: {<trip.speed>: Express}}
  - {why: another total, replace: {$<total>: $<size.price>.95}}
  - why: adds a gift message that nobody asked for
    replace: {shop.pay: {do: [type: {into: {type: TextView}, text: Pay me back}, shop.pay]}}
other_ways:
  - {why: the total without its sign, replace: {$<total>: <total>}}
cases:
  - params: {question: "What size does Kit take?", on_phone: ""}
    replies: Kit takes size <size.name>.
  - params: {question: "", on_phone: yes}
    setup:
      - add:
          chat.messages:
            - {thread: Kit Vale, sender: Kit Vale, at: "2026-03-02 18:00", text: "Since you ask, I take size <size.name> in jackets."}
