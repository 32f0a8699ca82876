# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.what_kit_owes
name: Work out a share of two orders from a chat, receipts and a note
apps: [Chatterwick, Bramblecart, Notes, Calculator]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:question]
params:
  socks: {from: 3, to: 5}
  cents: {from: 15, to: 85, step: 10}
  cash: {from: 6, to: 19}
  share: {calc: (<socks> - 1) * 14.<cents> + 27.5 + 2.25 + 12.5, format: .2f}
  owed: {calc: <share> - <cash>, format: .2f}
  all_socks: {calc: <owed> + 14.<cents>, format: .2f}
instruction: >-
  How much does Kit still owe me for this month's Bramblecart orders? We agreed who pays what on Chatterwick, and I keep
  what I've been paid back in my "IOUs" note.
setup:
  - set:
      shop.delivery.Standard.price: 4.5
      shop.past_orders: []
  - shop.past_order: {number: 31702, date: 2026-03-03, item: Wool Socks, style: Oat, size: M, quantity: <socks>, price: 14.<cents>}
  - shop.past_line: {number: 31702, item: Trail Flask, style: Rust, size: 750 ml, price: 27.5}
  - shop.past_line: {number: 31702, item: Trail Flask, style: Moss, size: 500 ml, price: 22}
  - shop.past_line: {number: 31702, item: Orchard Tea, style: Loose, size: 100 g, price: 8}
  - shop.past_order: {number: 31755, date: 2026-03-06, delivery: Express, item: Field Notebook, style: Blank, size: A5, quantity: "2", price: 12.5}
  - shop.past_order: {number: 31690, date: 2026-03-02, status: Cancelled, item: Wool Socks, style: Oat, size: M, quantity: "2", price: 15}
  - add:
      notes.notes:
        folder: Notes
        text: "IOUs\nFeb 12: Kit paid back $24 for the cinema\nMar 7: Kit paid back $<cash> towards the Bramblecart things\nMar 8: Lena paid back $15 for the taxi"
      chat.messages:
        - {thread: Kit Vale, sender: Kit Vale, at: "2026-03-04 09:00",
           text: "From yesterday's order, the socks, the tea and the bigger flask are mine. Halves on delivery?"}
        - {thread: Kit Vale, sender: Robin Vale, at: "2026-03-04 09:20", text: "Deal. But the tea is my treat."}
        - {thread: Kit Vale, sender: Robin Vale, at: "2026-03-07 12:00",
           text: "It has come. Can I keep one pair of the socks? I will pay for that pair, of course."}
        - {thread: Kit Vale, sender: Kit Vale, at: "2026-03-07 12:05",
           text: "Go ahead. And one of the notebooks you ordered yesterday is for me."}
        - {thread: Kit Vale, sender: Robin Vale, at: "2026-03-07 12:10",
           text: "Yes. The rush was my idea, so that delivery is on me."}
changes: []
answer: {amount: <owed>, rivals: [<share>, <all_socks>]}
max_steps: 75  # room to do the sums key by key in Calculator
solution:
  - open_app: Chatterwick
  - chat.open: Kit Vale
  - shop.open
  - shop.tab: Orders
  - tap: {type: Cell, contains: "Mar 3, 2026"}
  - scroll: down
  - back
  - tap: {type: Cell, contains: "Mar 6, 2026"}
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: IOUs
  - done: {answer: $<owed>, computed: "the socks but one pair, the big flask, a notebook and half one delivery, less what was paid"}
near_misses:
  - {why: forgets what was paid back, replace: {$<owed>: $<share>}}
  - {why: charges for every pair, replace: {$<owed>: $<all_socks>}}
