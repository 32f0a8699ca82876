# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.leaving.checklist
name: Work through a departure checklist that depends on the bookings
apps: [Calendar, Wayfern, Finchmoor, Settings, Calculator]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edge-gesture]
params:
  town: [Brackenford, Eastmere, Silverholt, Westmere]
  ride: [{minutes: 134, saving: true, right: on, wrong: off}, {minutes: 112, saving: false, right: off, wrong: on}]
  was: [true, false]
  back: {calc: 246 - <ride.minutes>}
  nights: {from: 4, to: 7}
  rate: {from: 96, to: 128}
  bill: {calc: <nights> * <rate>}
  daily: {from: 35, to: 65, step: 5}
  cash: {calc: <nights> * <daily>}
  wrong_cash: {calc: 3 * <daily>}
  out: {calc: 10 + <nights>}
  next: {calc: <out> + 1}
  later: {calc: <out> + 3}
  kept: &cards [Debit, Online, Travel, Spare]
  a: {one_of: *cards, unlike: kept}
  b: {one_of: *cards, unlike: [kept, a]}
  c: {one_of: *cards, unlike: [kept, a, b]}
instruction: >-
  I'm off to <town> this evening. Do everything in the notes of today's "Before I leave" event in my calendar. The
  bookings are in Wayfern and the money is in Finchmoor.
setup:
  - set:
      bank.scheduled:
        - {to: Northgate Lettings, account: Bills, amount: 1450, note: Flat 4B, day: 1, month: April, repeat: Monthly}
        - {to: Northgate Parking, account: Bills, amount: 65, note: Bay 12, day: 1, month: April, repeat: Monthly}
        - {to: Ridgeline Gym, account: Bills, amount: 39, note: RV2291, day: 18, month: March, repeat: Monthly}
        - {to: Voltmere, account: Bills, amount: 84.5, note: Power 7731, day: 24, month: March, repeat: Monthly}
      settings.low_power_mode: <was>
  - add:
      calendar.events:
        title: Before I leave
        start: 2026-03-10 10:00
        end: 2026-03-10 10:45
        repeat: Never
        alert: None
        calendar: Home
        notes: |-
          1. Move $<daily> for each night of the stay from Holiday to Everyday.
          2. Put off every one-off payment that is due up to and including check-out day to the day after check-out.
          3. Freeze every card except the one that paid for this stay.
          4. Lock the screen's rotation and turn on Do Not Disturb.
          5. Low Power Mode on if the train out takes over two hours, otherwise off.
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <town>, date: 2026-03-10, departs: "19:08", minutes: <ride.minutes>, fare: Standard, passengers: [Robin Vale], price: 59}
        - {ref: WF27151, origin: <town>, to: Port Alder, date: 2026-03-<out>, departs: "11:14", minutes: <back>, fare: Standard, passengers: [Robin Vale], price: 65}
      travel.stays:
        - {ref: WF27188, name: Cobble Yard, town: <town>, date: 2026-03-10, nights: <nights>, rate: <rate>, flexible: true}
        - {ref: WF27225, name: Saltings, town: <town>, date: 2026-04-10, nights: 3, rate: 91, flexible: true}
      bank.scheduled:
        - {to: Hana Sorrel, account: Everyday, amount: 42, note: Tickets, day: 12, month: March, repeat: Once}
        - {to: Lena Vale, account: Everyday, amount: 15, note: Dog walks, day: 13, month: March, repeat: Weekly}
        - {to: Jon Tarrant, account: Everyday, amount: 86, note: Wheel, day: <out>, month: March, repeat: Once}
        - {to: Kit Vale, account: Everyday, amount: 30, note: Boots, day: <later>, month: March, repeat: Once}
        - {to: Dana Reyes, account: Everyday, amount: 55, note: Concert, day: 12, month: April, repeat: Once}
  - bank.entry: {date: 2026-03-02, name: Wayfern, amount: -<bill>, category: Leisure, via: <kept> card}
  - bank.entry: {date: 2026-03-03, name: Wayfern, amount: -124, category: Transport, via: <b> card}
  - bank.entry: {date: 2026-03-08, name: Wayfern, amount: -273, category: Leisure, via: <a> card}
changes:
  - {change: "bank.accounts[name=Holiday]", to: {balance: {by: -<cash>}}}
  - {change: "bank.accounts[name=Everyday]", to: {balance: {by: <cash>}}}
  - {change: "bank.scheduled[to=Hana Sorrel]", to: {day: <next>}}
  - {change: "bank.scheduled[to=Jon Tarrant]", to: {day: <next>}}
  - {change: "bank.cards[name=<a>]", to: {frozen: true}}
  - {change: "bank.cards[name=<b>]", to: {frozen: true}}
  - {change: "bank.cards[name=<c>]", to: {frozen: true}}
  - {change: settings.rotation_lock, to: true}
  - {change: settings.do_not_disturb, to: true}
  - {change: settings.low_power_mode, to: <ride.saving>}
max_steps: 140  # room to open every payment and card, and for sums in Calculator
solution:
  - open_app: Calendar
  - calendar.pick: Before I leave
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, text: Port Alder to <town>}
  - back
  - tap: {type: Cell, text: Cobble Yard}
  - open_app: Finchmoor
  - bank.transfer: {from: Holiday, to: Everyday, amount: <cash>, computed: so much for each night}
  - tap: Activity
  - tap: {type: Cell, text: −$<bill>.00}
  - back
  - tap: Payments
  - tap: {type: Cell, text: Hana Sorrel}
  - set_picker: {wheel: 2, value: <next>, computed: the day after check-out}
  - tap: Save
  - tap: {type: Cell, text: Jon Tarrant}
  - set_picker: {wheel: 2, value: <next>, computed: the day after check-out}
  - tap: Save
  - tap: Cards
  - tap: {type: Cell, text: <a> card}
  - tap: {type: Switch, label: Freeze card}
  - back
  - tap: {type: Cell, text: <b> card}
  - tap: {type: Switch, label: Freeze card}
  - back
  - tap: {type: Cell, text: <c> card}
  - tap: {type: Switch, label: Freeze card}
  - edge_swipe: top_right
  - tap: Lock Rotation
  - tap: Do Not Disturb
  - set_switch: {target: Low Power Mode, to: <ride.right>}
near_misses:
  - {why: counts the nights of the April stay, replace: {<cash>: <wrong_cash>}}
  - {why: keeps the card that paid for the April stay, replace: {<a> card: <kept> card}}
  - {why: moves a weekly payment and not the one on check-out day, replace: {Jon Tarrant: Lena Vale}}
  - {why: goes by the train back, replace: {<ride.right>: <ride.wrong>}}
  - {why: the screen still rotates, without: [tap: Lock Rotation]}
