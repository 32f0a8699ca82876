# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: trip.called_off.refunds
name: Cancel only the refundable parts of a trip, through an alert, and list the refunds
apps: [Wayfern, Reminders]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:interruption]
params:
  town: [Brackenford, Cinder Bay, Silverholt, Westmere]
  flex: &legs [{day: 14, ref: WF27114}, {day: 17, ref: WF27151}, {day: 20, ref: WF27188}]
  also: {one_of: *legs, unlike: flex}
  kept: {one_of: *legs, unlike: [flex, also]}
  free: &stays [{name: Juniper House, ref: WF27225}, {name: Anchor Inn, ref: WF27262}]
  fixed: {one_of: *stays, unlike: free}
  a: {from: 71, to: 89}
  b: {from: 91, to: 114}
  rate: {from: 120, to: 160}
  total: {calc: 3 * <rate>}
instruction: >-
  My May trip to <town> and Eastmere is off. In Wayfern, cancel every booking for it that gets me money back, and keep
  the others. For each one you cancel, add a reminder to my list called Reminders, titled "Refund" plus its reference,
  like "Refund WF12345", with just the amount I'm due in its notes.
setup:
  - add:
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <town>, date: 2026-05-14, departs: "08:26", minutes: 108, fare: Standard, passengers: [Robin Vale], price: 63}
        - {ref: WF27151, origin: <town>, to: Eastmere, date: 2026-05-17, departs: "11:02", minutes: 84, fare: Standard, passengers: [Robin Vale], price: 55}
        - {ref: WF27188, origin: Eastmere, to: Port Alder, date: 2026-05-20, departs: "17:12", minutes: 116, fare: Standard, passengers: [Robin Vale], price: 67}
        - {ref: WF27299, origin: Port Alder, to: <town>, date: 2026-07-14, departs: "08:26", minutes: 108, fare: Flex, passengers: [Robin Vale], price: 90}
      travel.stays:
        - {ref: WF27225, name: Juniper House, town: <town>, date: 2026-05-14, nights: 3, rate: 97}
        - {ref: WF27262, name: Anchor Inn, town: Eastmere, date: 2026-05-17, nights: 3, rate: 109}
      springboard._alerts: {app: Wayfern, screen: <free.name>, title: Low Battery, message: 10% battery remaining., buttons: [Close]}
  - set:
      travel.tickets[ref=<flex.ref>].fare: Flex
      travel.tickets[ref=<flex.ref>].price: <a>
      travel.tickets[ref=<also.ref>].fare: Flex
      travel.tickets[ref=<also.ref>].price: <b>
      travel.stays[ref=<free.ref>].flexible: true
      travel.stays[ref=<free.ref>].rate: <rate>
changes:
  - {change: "travel.tickets[ref=<flex.ref>].cancelled", to: true}
  - {change: "travel.tickets[ref=<also.ref>].cancelled", to: true}
  - {change: "travel.stays[ref=<free.ref>].cancelled", to: true}
  - add: reminders.items
    with:
      - {title: "Refund {code <flex.ref>}", notes: "{amount <a>}"}
      - {title: "Refund {code <also.ref>}", notes: "{amount <b>}"}
      - {title: "Refund {code <free.ref>}", notes: "{amount <total>}"}
solution:
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, matches: 'May <flex.day>, 2026 · \d'}
  - travel.cancel
  - back
  - tap: {type: Cell, text: <free.name>}
  - tap: {within: Alert, text: Close}
  - travel.cancel
  - back
  - tap: {type: Cell, matches: 'May <kept.day>, 2026 · \d'}
  - back
  - tap: {type: Cell, text: <fixed.name>}
  - back
  - tap: {type: Cell, matches: 'May <also.day>, 2026 · \d'}
  - travel.cancel
  - open_app: Reminders
  - tap: Continue
  - tap: New Reminder
  - type: {into: Title, text: Refund <flex.ref>}
  - type: {into: {type: TextField, label: Notes}, text: $<a>}
  - tap: Add
  - tap: New Reminder
  - type: {into: Title, text: Refund <also.ref>}
  - type: {into: {type: TextField, label: Notes}, text: $<b>}
  - tap: Add
  - tap: New Reminder
  - type: {into: Title, text: Refund <free.ref>}
  - type: {into: {type: TextField, label: Notes}, text: $<total>}
  - tap: Add
near_misses:
  - {why: one night's price in place of the stay's, replace: {$<total>: $<rate>}}
  - why: also cancels a ticket that refunds nothing
    extra: [open_app: Wayfern, back, tap: {type: Cell, matches: 'May <kept.day>, 2026 · \d'}, travel.cancel]
  - why: also cancels the stay that refunds nothing
    extra: [open_app: Wayfern, back, tap: {type: Cell, text: <fixed.name>}, travel.cancel]
  - why: also cancels July's ticket
    extra: [open_app: Wayfern, back, tap: {type: Cell, contains: Jul 14}, travel.cancel]
other_ways:
  - {why: amounts written differently, replace: {$<a>: <a>.00, $<b>: <b> dollars}}
