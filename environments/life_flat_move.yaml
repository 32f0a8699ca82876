# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.flat.move
name: Bring payments and an address into line with a move agreed over two messengers
apps: [Messages, Chatterwick, Calendar, Finchmoor, Bramblecart, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edit]
params:
  flat: &flats [2A, 3C, 5D, 6A, 7C]
  lost: {one_of: *flats, unlike: flat}
  house: {from: 21, to: 89}
  zip: {from: 94120, to: 94139}
  quoted: {from: 1520, to: 1640, step: 10}
  more: {from: 35, to: 85, step: 10}
  rent: {calc: <quoted> + <more>}
  held: {from: 1250, to: 1400, step: 25}
  deposit: {calc: <rent> - <held>}
  low: {calc: <quoted> - <held>}
  keys: {from: 23, to: 27}
  due: {calc: <keys> - 3}
instruction: >-
  I'm moving flat. John Tarrant has sent me the terms, some by text and some on Chatterwick. Make my scheduled payments
  in Finchmoor match how things now stand; any new one comes out of Rainy Day. In Bramblecart, change my home address to
  the new one, with a street line like "Flat 1B, 9 Elm Street". If he has called off an appointment, delete it from my
  calendar.
setup:
  - set:
      bank.scheduled:
        - {to: Northgate Lettings, account: Bills, amount: 1450, note: Flat 4B, day: 1, month: April, repeat: Monthly}
        - {to: Northgate Parking, account: Bills, amount: 65, note: Bay 12, day: 1, month: April, repeat: Monthly}
        - {to: Ridgeline Gym, account: Bills, amount: 39, note: RV2291, day: 18, month: March, repeat: Monthly}
        - {to: Voltmere, account: Bills, amount: 84.5, note: Power 7731, day: 24, month: March, repeat: Monthly}
  - add:
      messages.messages:
        - {chat: John Tarrant, at: "2026-03-03 11:00", text: "Flat <lost> at <house> Weir Road, Alderbay <zip> is yours. Rent is $<quoted> a month from April 1, paid as now, with the flat as the reference, as in Flat 4B."}
        - {chat: John Tarrant, at: "2026-03-03 11:04", text: "Keep paying for parking: your bay moves with you."}
        - {chat: John Tarrant, at: "2026-03-09 09:30", text: "The deposit is one month's rent and we already hold $<held>. Schedule the difference to Northgate Lettings for three days before you collect the keys, reference Deposit."}
        - {chat: John Tarrant, at: "2026-03-09 09:34", text: "And you needn't come in on the day I asked about last month."}
      chat.messages:
        - {thread: John Tarrant, sender: John Tarrant, at: "2026-03-06 15:10", text: "Flat <lost> has a leak, so I can offer Flat <flat> in the same building, at $<more> a month more than I texted. It has no bay, so you would stop the parking payment."}
        - {thread: John Tarrant, sender: Robin Vale, at: "2026-03-06 15:32", text: "I'll take it."}
        - {thread: Jon Tarrant, sender: Jon Tarrant, at: "2026-03-07 10:00", text: "Heard you're moving! Cancel that gym and ride with us instead, ha"}
      calendar.events:
        - {title: "Collect keys, Weir Road", start: "2026-03-<keys> 16:00", end: "2026-03-<keys> 16:30", repeat: Never, alert: None, calendar: Home}
        - {title: Sign new lease, location: Northgate Lettings, start: "2026-03-16 14:00", end: "2026-03-16 14:30", repeat: Never, alert: None, calendar: Home}
        - {title: "Return keys, Quarry Lane", start: "2026-03-31 12:00", end: "2026-03-31 12:30", repeat: Never, alert: None, calendar: Home}
        - {title: "Collect keys, studio store room", start: "2026-03-17 09:00", end: "2026-03-17 09:30", repeat: Never, alert: None, calendar: Work}
changes:
  - {change: "bank.scheduled[to=Northgate Lettings]", to: {amount: <rent>, note: Flat <flat>}}
  - {remove: "bank.scheduled[to=Northgate Parking]"}
  - add: bank.scheduled
    with: {to: Northgate Lettings, account: Rainy Day, amount: <deposit>, note: Deposit, month: March, day: <due>, repeat: Once}
  - change: shop.addresses[street=18 Quarry Lane]
    to:
      street: {one_of: ["Flat <flat>, <house> Weir Road", "<house> Weir Road, Flat <flat>", "<house> Weir Road #<flat>"]}
      zip: <zip>
  - {remove: "calendar.events[title=Lease renewal]"}
max_steps: 100
solution:
  - open_app: Messages
  - tap: {type: Cell, text: John Tarrant}
  - open_app: Chatterwick
  - chat.open: John Tarrant
  - open_app: Calendar
  - tap: List
  - find: {type: Cell, contains: "Collect keys, Weir Road"}
  - calendar.pick: Lease renewal
  - calendar.delete
  - open_app: Finchmoor
  - tap: Payments
  - tap: {type: Cell, text: Northgate Lettings}
  - type: {into: {type: TextField, label: Amount}, text: <rent>, clear: true, enter: true, computed: the first rent and the rise}
  - type: {into: {type: TextField, label: Reference}, text: Flat <flat>, clear: true, enter: true}
  - tap: Save
  - tap: {type: Cell, text: Northgate Parking}
  - tap: Delete payment
  - tap: {within: Sheet, text: Delete payment}
  - tap: Schedule a payment
  - bank.fill: {from: Rainy Day, to: Northgate Lettings, amount: <deposit>, note: Deposit, computed: the rent less what is held}
  - set_picker: {wheel: 2, value: <due>, computed: three days before the keys}
  - tap: Save
  - shop.open
  - shop.tab: Account
  - tap: Addresses
  - tap: {type: Cell, contains: Quarry Lane}
  - type: {into: {type: TextField, label: Street}, text: "Flat <flat>, <house> Weir Road", clear: true}
  - type: {into: {type: TextField, label: ZIP code}, text: <zip>, clear: true}
  - tap: Save
near_misses:
  - {why: the rent that was texted, replace: {<rent>: <quoted>, <deposit>: <low>}}
  - {why: the flat with the leak, replace: {Flat <flat>: Flat <lost>}}
  - why: goes on paying for parking
    without: [tap: {type: Cell, text: Northgate Parking}, tap: Delete payment, tap: {within: Sheet, text: Delete payment}]
  - {why: counts from the studio's keys, replace: {<due>: 14}}
  - {why: deletes the other appointment at Northgate, replace: {Lease renewal: Sign new lease}}
  - {why: keeps the old ZIP code, replace: {<zip>: 94107}}
  - why: enters the address afresh, so that checkout no longer starts with it
    extra:
      - &home {tap: {type: Cell, contains: "Flat <flat>, <house> Weir Road"}}
      - &delete {tap: Delete Address}
      - &add {tap: Add Address}
      - &name {type: {into: {type: TextField, label: Full name}, text: Robin Vale}}
      - &street {type: {into: {type: TextField, label: Street}, text: "Flat <flat>, <house> Weir Road"}}
      - &city {type: {into: {type: TextField, label: City}, text: Alderbay}}
      - &zip {type: {into: {type: TextField, label: ZIP code}, text: <zip>}}
      - tap: Save
other_ways:
  - why: enters the address afresh, as the default
    extra: [*home, *delete, *add, *name, *street, *city, *zip, tap: {contains: Use by default}, tap: Save]
  - {why: the flat after the street, replace: {"Flat <flat>, <house> Weir Road": "<house> Weir Rd #<flat>"}}
