# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.refunds.chase
name: Find the refunds from two firms that have not reached the bank in full
apps: [Wayfern, Bramblecart, Finchmoor, Reminders, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:search]
params:
  flex: {from: 41000, to: 41999}
  paid: {from: 42000, to: 42999}
  stay: {from: 43000, to: 43999}
  firm: {from: 43000, to: 43999, unlike: stay}
  owed_at: &places  # only its terms tell which stay gives money back
    - {name: Cobble Yard, town: Eastmere, date: 2026-03-20, booked: 2026-02-06}
    - {name: Saltings, town: Westmere, date: 2026-04-02, booked: 2026-02-10}
  firm_at: {one_of: *places, unlike: owed_at}
  order: {from: 31200, to: 31290}
  fare: {from: 142, to: 178, step: 2}
  half: {calc: <fare> / 2}
  part: {from: 41, to: 59}
  fare_due: {calc: <fare> - <part>}
  rate: {from: 96, to: 128}
  stay_due: {calc: 3 * <rate>}
  firm_rate: {from: 96, to: 128, unlike: rate}
  firm_total: {calc: 3 * <firm_rate>}
  jugs: {from: 2, to: 4}
  total: {calc: 26 * <jugs> + 4.5, format: .2f}
  order_due: {calc: <total> - 26, format: .2f}
instruction: >-
  I'm owed the full price of every cancelled Bramblecart order, delivery included, and of every cancelled Wayfern
  booking whose terms give money back. Check them against what has come into Finchmoor. For each that hasn't been repaid
  in full, add a reminder to my list called Reminders, titled "Chase" plus its reference or order number, like "Chase
  WF12345", with just the amount still missing as its note.
setup:
  - set:
      shop.delivery.Standard.price: 4.5
      shop.past_orders[*].status: Delivered
      travel.past[*].cancelled: false
  - add:
      travel.tickets:
        - {ref: WF<flex>, origin: Port Alder, to: Eastmere, date: 2026-03-20, departs: "08:48", minutes: 108, fare: Flex, passengers: [Robin Vale, Kit Vale], price: <fare>, cancelled: true}
        - {ref: WF<paid>, origin: Eastmere, to: Port Alder, date: 2026-03-23, departs: "14:02", minutes: 104, fare: Flex, passengers: [Robin Vale, Kit Vale], price: <fare>, cancelled: true}
        - {ref: WF44108, origin: Port Alder, to: Westmere, date: 2026-04-02, departs: "08:05", minutes: 114, fare: Standard, passengers: [Robin Vale], price: 82, cancelled: true}
      travel.stays:
        - {ref: WF<stay>, name: <owed_at.name>, town: <owed_at.town>, date: <owed_at.date>, nights: 3, rate: <rate>, flexible: true, cancelled: true}
        - {ref: WF<firm>, name: <firm_at.name>, town: <firm_at.town>, date: <firm_at.date>, nights: 3, rate: <firm_rate>, flexible: false, cancelled: true}
  - shop.past_order: {number: <order>, date: 2026-02-12, item: Stoneware Jug, style: Oat, size: 1 pint, price: 26, quantity: <jugs>, status: Cancelled}
  - shop.past_order: {number: 31340, date: 2026-02-20, item: Desk Lamp, style: Moss, size: Short, price: 44, status: Cancelled}
  - shop.past_order: {number: 31415, date: 2026-02-26, item: Linen Apron, style: Slate, size: Short, price: 32}
  - bank.entry: {date: 2026-02-12, name: Bramblecart, amount: -<total>, category: Shopping, note: BC-<order>}
  - bank.entry: {date: 2026-02-16, name: Bramblecart, amount: 26, category: Shopping, note: BC-<order>}
  - bank.entry: {date: 2026-02-20, name: Bramblecart, amount: -48.50, category: Shopping, note: BC-31340}
  - bank.entry: {date: 2026-02-23, name: Bramblecart, amount: 44, category: Shopping, note: BC-31340}
  - bank.entry: {date: 2026-02-26, name: Bramblecart, amount: -36.50, category: Shopping, note: BC-31415}
  - bank.entry: {date: 2026-03-04, name: Bramblecart, amount: 4.50, category: Shopping, note: BC-31340}
  - bank.entry: {date: 2026-02-05, name: Wayfern, amount: -<fare>, category: Transport, note: WF<flex>}
  - bank.entry: {date: 2026-02-05, name: Wayfern, amount: -<fare>, category: Transport, note: WF<paid>}
  - bank.entry: {date: <owed_at.booked>, name: Wayfern, amount: -<stay_due>, category: Leisure, note: WF<stay>}
  - bank.entry: {date: 2026-02-10, name: Wayfern, amount: -82, category: Transport, note: WF44108}
  - bank.entry: {date: <firm_at.booked>, name: Wayfern, amount: -<firm_total>, category: Leisure, note: WF<firm>}
  - bank.entry: {date: 2026-02-24, name: Wayfern, amount: <half>, category: Transport, note: WF<paid>}
  - bank.entry: {date: 2026-03-02, name: Wayfern, amount: <part>, category: Transport, note: WF<flex>}
  - bank.entry: {date: 2026-03-05, name: Wayfern, amount: <half>, category: Transport, note: WF<paid>}
changes:
  - add: reminders.items
    with:
      - {title: "Chase {code WF<flex>}", notes: "{amount <fare_due>}"}
      - {title: "Chase {code WF<stay>}", notes: "{amount <stay_due>}"}
      - title: {one_of: ["Chase {code BC-<order>}", "Chase order {code BC-<order>}", "Chase {code <order>}"]}
        notes: "{amount <order_due>}"
max_steps: 150  # room to open every charge, and to do the sums in Calculator
solution:
  - open_app: Wayfern
  - tap: Trips
  - tap: Cancelled
  - tap: {type: Cell, text: Port Alder to Eastmere}
  - back
  - tap: {type: Cell, text: Cobble Yard}
  - back
  - tap: {type: Cell, text: Eastmere to Port Alder}
  - back
  - tap: {type: Cell, text: Port Alder to Westmere}
  - back
  - tap: {type: Cell, text: Saltings}
  - shop.open
  - shop.tab: Orders
  - tap: {type: Cell, contains: "Feb 12, 2026"}
  - back
  - tap: {type: Cell, contains: "Feb 20, 2026"}
  - open_app: Finchmoor
  - tap: Activity
  - type: {into: {type: SearchField}, text: Wayfern, enter: true}
  - type: {into: {type: SearchField}, text: Bramblecart, clear: true, enter: true}
  - open_app: Reminders
  - tap: Continue
  - tap: New Reminder
  - type: {into: Title, text: Chase WF<flex>}
  - type: {into: Notes, text: $<fare_due>, computed: the fare less what came back}
  - tap: &add {within: NavigationBar, text: Add}
  - tap: New Reminder
  - type: {into: Title, text: Chase WF<stay>}
  - type: {into: Notes, text: $<stay_due>}
  - tap: *add
  - tap: New Reminder
  - type: {into: Title, text: Chase BC-<order>}
  - type: {into: Notes, text: $<order_due>, computed: the total less what came back}
  - tap: *add
near_misses:
  - {why: the ticket that was repaid in two parts, replace: {Chase WF<flex>: Chase WF<paid>}}
  - {why: ignores a part refund, replace: {$<order_due>: $<total>}}
  - {why: the stay that gives nothing back, replace: {Chase WF<stay>: Chase WF<firm>, $<stay_due>: $<firm_total>}}
  - {why: one night of the stay, replace: {$<stay_due>: $<rate>}}
  - why: also chases a fare that gives nothing back
    extra: [tap: New Reminder, type: {into: Title, text: Chase WF44108}, type: {into: Notes, text: $82}, tap: *add]
other_ways:
  - {why: with cents and no sign, replace: {$<fare_due>: <fare_due>.00}}
  - {why: the order's digits alone, replace: {Chase BC-<order>: "Chase #<order>"}}
