# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.gift_to_new_address
name: Send a gift to an address that was corrected later
apps: [Chatterwick, Notes, Bramblecart, Contacts]
allow: [buy, pay, send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:form]
params:
  typo: {from: 11, to: 98}
  house: {from: 11, to: 98, unlike: typo}
  street: [Wicket, Saltmarsh, Bellfounder, Osier]
  zip: {from: 94120, to: 94189}
  paper: &papers [Lined, Dotted, Blank]
  was: {one_of: *papers, unlike: paper}
  size: [A5, A4]
  due:
    - {days: 2, day: Thursday}
    - {days: 3, day: Friday}
    - {days: 4, day: Saturday}
    - {days: 6, day: Monday}
instruction: >-
  Order Hana Sorrel the present from my "Gift ideas" note on Bramblecart, in the paper and size that she last said she
  likes on Chatterwick. Have it delivered Standard, in her full name, to the new home she told me about. No add-ons or
  memberships. Her old address can stay in Bramblecart or go. Then send her just "It arrives DAY" on Chatterwick, with
  the day of the week written in full.
setup:
  - set:
      shop.delivery.Standard.days: <due.days>
  - add:
      shop.addresses: {name: Hana Sorrel, street: 5 Dovecote Way, city: Alderbay, zip: 94112}
      chat.messages:
        - {thread: Hana Sorrel, sender: Hana Sorrel, at: "2026-02-16 10:00", text: "My notebooks are always A6, <was>."}
        - {thread: Hana Sorrel, sender: Hana Sorrel, at: "2026-03-04 18:10",
           text: "We have the keys! <typo> <street> Row, Fernhill <zip>"}
        - {thread: Hana Sorrel, sender: Robin Vale, at: "2026-03-04 18:30", text: "Congratulations!"}
        - {thread: Hana Sorrel, sender: Hana Sorrel, at: "2026-03-06 08:45",
           text: "I gave you the neighbours' number. We are at <house>."}
        - {thread: Book Circle, sender: Hana Sorrel, at: "2026-03-05 20:00",
           text: "I have given up on tiny notebooks. <size> with <paper> paper from now on."}
        - {thread: Book Circle, sender: Farah Nadir, at: "2026-03-05 20:12", text: "Give me A6 and <was> any day"}
changes:
  - add: shop.orders
    with:
      lines: [{item: Field Notebook, style: <paper>, size: <size>, extra: false}]
      address: &new {name: Hana Sorrel, street: <house> <street> Row, city: Fernhill, zip: <zip>}
      delivery: Standard
      protection: false
  - {add: shop.addresses, with: *new, optional: true}
  - {remove: "shop.addresses[name=Hana Sorrel]", optional: true}
  - {add: chat.sent, with: {thread: Hana Sorrel, text: {one_of: [It arrives <due.day>, It arrives on <due.day>]}}}
max_steps: 95  # room to read every chat that Hana is in
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: Gift ideas
  - open_app: Chatterwick
  - chat.open: Hana Sorrel
  - back
  - chat.open: Book Circle
  - shop.open
  - shop.find: Field Notebook
  - shop.choose: {style: <paper>, size: <size>}
  - shop.add
  - shop.checkout
  - tap: {type: Cell, contains: Quarry Lane}
  - tap: Add Address
  - type: {into: Full name, text: Hana Sorrel}
  - type: {into: Street, text: <house> <street> Row}
  - type: {into: City, text: Fernhill}
  - type: {into: ZIP code, text: <zip>}
  - tap: Save
  - shop.deliver: Standard
  - shop.untick: Protect my parcel
  - shop.untick: Bramble Plus
  - shop.pay
  - open_app: Chatterwick
  - back
  - chat.open: Hana Sorrel
  - chat.say: It arrives <due.day>
near_misses:
  - {why: the day of another delivery, replace: {It arrives <due.day>: It arrives Wednesday}}
  - {why: the neighbours' number, replace: {<house> <street> Row: <typo> <street> Row}}
  - {why: what she used to like, replace: {<paper>: <was>, <size>: A6}}
  - {why: the look-alike product, replace: {Field Notebook: Studio Notebook}}
  - {why: says the opposite, replace: {It arrives <due.day>: It never arrives <due.day>}}
other_ways:
  - why: also deletes her old address
    extra:
      - open_app: Bramblecart
      - back
      - shop.tab: Account
      - tap: Addresses
      - tap: {type: Cell, contains: Dovecote Way}
      - tap: Delete Address
