# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.return_faulty
name: Return what a chat says is faulty, and note the return codes
apps: [Chatterwick, Bramblecart, Reminders]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:carry-over]
params:
  n: {from: 710, to: 790}
  m: {from: 810, to: 890}
  broken: &things
    - {name: Stoneware Jug, word: jug, index: "01"}
    - {name: Desk Lamp, word: lamp, index: "16"}
    - {name: Trail Flask, word: flask, index: "12"}
  fine: {one_of: *things, unlike: broken}
instruction: >-
  Lena has told me on Chatterwick what is wrong with my recent Bramblecart parcels. Start a return, refunded to my card
  and with the fitting reason, for each thing that still has to go back. For each one, add a reminder to my list called
  Reminders, with just the product's name as its title and just its return code as its note.
setup:
  - set:
      shop.terms.return_days: 30
      shop.catalogue[name=<broken.name>].sku: <broken.index>
      shop.catalogue[name=Linen Apron].sku: "04"
  - shop.past_order: {number: 31<n>, date: 2026-02-26, item: Stoneware Jug, style: Oat, size: 1 pint, price: 26}
  - shop.past_line: {number: 31<n>, item: Desk Lamp, style: Moss, size: Short, price: 44}
  - shop.past_line: {number: 31<n>, item: Trail Flask, style: Rust, size: 500 ml, price: 22}
  - shop.past_line: {number: 31<n>, item: Canvas Apron, style: Moss, size: Long, price: 35}
  - shop.past_order: {number: 31<m>, date: 2026-03-04, item: Linen Apron, style: Slate, size: Short, price: 32}
  - shop.past_line: {number: 31<m>, item: Orchard Tea, style: Loose, size: 100 g, price: 8}
  - add:
      chat.messages:
        - {thread: Lena Vale, sender: Lena Vale, at: "2026-03-08 10:00",
           text: "Opened your two parcels. The <fine.word> is scratched and the <broken.word> is cracked right through."}
        - {thread: Lena Vale, sender: Lena Vale, at: "2026-03-08 10:06",
           text: "The Slate apron is much too short, that must go back. The other apron is perfect."}
        - {thread: Lena Vale, sender: Lena Vale, at: "2026-03-09 08:30",
           text: "The scratch was only glue from a sticker. Keep that one."}
changes:
  - add: shop.returns
    with:
      - {order: BC-31<n>, item: <broken.name>, reason: Arrived damaged, refund: Original card}
      - {order: BC-31<m>, item: Linen Apron, reason: Wrong size, refund: Original card}
  - add: reminders.items
    with:
      - {title: <broken.name>, notes: "{code R<n><broken.index>}"}
      - {title: Linen Apron, notes: "{code R<m>04}"}
solution:
  - open_app: Chatterwick
  - chat.open: Lena Vale
  - shop.open
  - shop.tab: Orders
  - tap: {type: Cell, contains: "Feb 26, 2026"}
  - shop.return: {item: <broken.name>, reason: Arrived damaged, refund: Original card}
  - back
  - tap: {type: Cell, contains: "Mar 4, 2026"}
  - shop.return: {item: Linen Apron, reason: Wrong size, refund: Original card}
  - open_app: Reminders
  - tap: Continue
  - tap: New Reminder
  - type: {into: Title, text: <broken.name>}
  - type: {into: Notes, text: R<n><broken.index>}
  - tap: {within: NavigationBar, text: Add}
  - tap: New Reminder
  - type: {into: Title, text: Linen Apron}
  - type: {into: Notes, text: R<m>04}
  - tap: {within: NavigationBar, text: Add}
near_misses:
  - {why: takes store credit, replace: {Original card: Store credit}}
  - {why: another reason, replace: {Wrong size: Changed my mind}}
  - {why: notes the order number, replace: {R<m>04: BC-31<m>}}
  - why: also returns what was only sticky
    extra:
      - open_app: Bramblecart
      - back
      - tap: {type: Cell, contains: "Feb 26, 2026"}
      - shop.return: {item: <fine.name>, reason: Arrived damaged, refund: Original card}
  - {why: a code with two more digits, replace: {R<m>04: R<m>0499}}
