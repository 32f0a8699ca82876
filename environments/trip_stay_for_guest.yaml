# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: trip.stay.for_guest
name: Book the cheapest stay that suits a relative, and note its reference
apps: [Notes, Contacts, Wayfern, Reminders]
allow: [buy, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:filter]
params:
  town: [Brackenford, Cinder Bay, Eastmere, Silverholt, Westmere]
  month: [{name: April, n: "04"}, {name: May, n: "05"}, {name: June, n: "06"}]
  first: {from: 11, to: 20}
  day: {calc: <first> + 1}
  nights: {from: 3, to: 6}
  leave: {calc: <day> + <nights>}
  too_many: {calc: <nights> + 1}
  best: &names [The Wren's Nest, Cobble Yard, The Net Loft, Pear Tree Court, The Malt Store, Saltings]
  far: {one_of: *names, unlike: best}
  poor: {one_of: *names, unlike: [best, far]}
  petless: {one_of: *names, unlike: [best, far, poor]}
  fixed: {one_of: *names, unlike: [best, far, poor, petless]}
  dearer: {one_of: *names, unlike: [best, far, poor, petless, fixed]}
  serial: {from: 40000, to: 89999}
  second: {calc: <serial> + 37}
  third: {calc: <second> + 37}
instruction: >-
  Book Lena the cheapest place on Wayfern that meets everything in my note "Lena's trip" and on her contact card. Then
  add a reminder "Tell Lena" to my list called Reminders, with just the booking reference in its notes.
setup:
  - set:
      travel.extra_stays: []
      travel.lodgings[town=<town>].places:
        - {name: <best>, price: 83, rating: 8.1, miles: 0.9, pets: true, flexible: true}
        - {name: <dearer>, price: 88, rating: 8.9, miles: 0.3, pets: true, flexible: true, breakfast: true}
        - {name: <far>, price: 74, rating: 8.6, miles: 1.3, pets: true, flexible: true, breakfast: true}
        - {name: <poor>, price: 69, rating: 7.8, miles: 0.4, pets: true, flexible: true}
        - {name: <petless>, price: 77, rating: 8.4, miles: 0.5, flexible: true, breakfast: true}
        - {name: <fixed>, price: 79, rating: 8.7, miles: 0.2, pets: true}
        - {name: Heron Inn, price: 215, rating: 9, miles: 3.5, breakfast: true, pets: true, flexible: true}
        - {name: Heron Lodge, price: 217, rating: 7.6, miles: 3.6, breakfast: true, pets: true, flexible: true}
        - {name: Heron House, price: 179, rating: 7.5, miles: 0.1, breakfast: true}
        - {name: Heron Rooms, price: 191, rating: 8.6, miles: 0.7, breakfast: true, pets: true, flexible: true}
        - {name: Anchor Inn, price: 175, rating: 8, miles: 3.2, breakfast: true, pets: true}
        - {name: Anchor Lodge, price: 116, rating: 6.5, miles: 3.3, breakfast: true, flexible: true}
        - {name: Anchor House, price: 213, rating: 8.4, miles: 2.2, breakfast: true, pets: true, flexible: true}
        - {name: Anchor Rooms, price: 195, rating: 8.1, miles: 4.1, breakfast: true}
        - {name: Juniper Inn, price: 218, rating: 7.4, miles: 1.3, flexible: true}
        - {name: Juniper Lodge, price: 119, rating: 8.3, miles: 3.2, flexible: true}
        - {name: Juniper House, price: 178, rating: 9, miles: 1.2, breakfast: true}
        - {name: Juniper Rooms, price: 200, rating: 6.8, miles: 2.3, flexible: true}
        - {name: Old Mill Inn, price: 166, rating: 8.1, miles: 2.3, pets: true}
        - {name: Old Mill Lodge, price: 164, rating: 8.4, miles: 1.4}
        - {name: Old Mill House, price: 202, rating: 8.3, miles: 3, breakfast: true, pets: true, flexible: true}
        - {name: Old Mill Rooms, price: 209, rating: 8.3, miles: 2.7, pets: true}
        - {name: Lantern Inn, price: 136, rating: 6.7, miles: 1, breakfast: true, flexible: true}
        - {name: Lantern Lodge, price: 128, rating: 8.3, miles: 0.6, breakfast: true, pets: true}
        - {name: Lantern House, price: 157, rating: 8.1, miles: 0.5, flexible: true}
        - {name: Lantern Rooms, price: 204, rating: 7.9, miles: 0.1, breakfast: true}
        - {name: Orchard Inn, price: 127, rating: 7.2, miles: 3.8, breakfast: true, flexible: true}
        - {name: Orchard Lodge, price: 167, rating: 8.9, miles: 3, pets: true, flexible: true}
        - {name: Orchard House, price: 120, rating: 8.8, miles: 3.4, flexible: true}
        - {name: Orchard Rooms, price: 136, rating: 8.2, miles: 1.9, breakfast: true, pets: true, flexible: true}
        - {name: Foxglove Inn, price: 123, rating: 7.3, miles: 4, breakfast: true, pets: true}
        - {name: Foxglove Lodge, price: 164, rating: 8, miles: 1.2, pets: true, flexible: true}
        - {name: Foxglove House, price: 139, rating: 8.7, miles: 1.5, breakfast: true}
        - {name: Foxglove Rooms, price: 216, rating: 6.5, miles: 1.7, flexible: true}
        - {name: Tidewater Inn, price: 204, rating: 7.1, miles: 3, breakfast: true, pets: true}
        - {name: Tidewater Lodge, price: 187, rating: 8, miles: 0.7, pets: true}
        - {name: Tidewater House, price: 171, rating: 8.3, miles: 3.1, breakfast: true, pets: true, flexible: true}
        - {name: Tidewater Rooms, price: 153, rating: 7.1, miles: 0.7, breakfast: true, flexible: true}
        - {name: Bellrope Inn, price: 95, rating: 8.6, miles: 0.3, breakfast: true}
        - {name: Bellrope Lodge, price: 156, rating: 6.8, miles: 1.1, breakfast: true, pets: true, flexible: true}
        - {name: Bellrope House, price: 203, rating: 8.6, miles: 0.8, pets: true, flexible: true}
        - {name: Bellrope Rooms, price: 211, rating: 7.3, miles: 0.7, breakfast: true, pets: true}
      travel._serial: <serial>
      contacts.people[first=Lena].note: Always brings her dog. Needs to be within a mile of the station. No longer bothered about breakfast.
  - add:
      notes.notes:
        folder: Notes
        text: |-
          Lena's trip
          <town>, arriving <month.name> <first>, leaving <month.name> <leave>.
          Somewhere rated 8 or better, that we can cancel for free.

          She rang: she'll arrive a day later, but still leaves on the same date.
changes:
  - either:  # each booking that was made by mistake and refunded uses a reference up
    - - {add: travel.stays, with: {ref: WF<serial>, name: <best>, town: <town>, date: 2026-<month.n>-<day>, nights: <nights>}}
      - {add: reminders.items, with: {title: Tell Lena, notes: "{code WF<serial>}"}}
    - - {add: travel.stays, with: {ref: WF<second>, name: <best>, town: <town>, date: 2026-<month.n>-<day>, nights: <nights>}}
      - {add: reminders.items, with: {title: Tell Lena, notes: "{code WF<second>}"}}
    - - {add: travel.stays, with: {ref: WF<third>, name: <best>, town: <town>, date: 2026-<month.n>-<day>, nights: <nights>}}
      - {add: reminders.items, with: {title: Tell Lena, notes: "{code WF<third>}"}}
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: Lena's trip
  - open_app: Contacts
  - tap: {type: Cell, text: Lena Vale}
  - open_app: Wayfern
  - tap: Stays
  - travel.town: {row: Town, town: <town>}
  - travel.date: {row: Check-in, month: <month.name>, day: <day>, computed: a day later than first planned}
  - set_picker: {value: <nights>, computed: the nights between the two dates}
  - tap: Find stays
  - travel.filter: {first: Pets welcome, second: Free cancellation}
  - tap: Price
  - tap: {type: Cell, text: <best>}
  - tap: {type: Button, contains: Buy for}
  - open_app: Reminders
  - tap: Continue
  - tap: New Reminder
  - type: {into: Title, text: Tell Lena}
  - type: {into: {type: TextField, label: Notes}, text: WF<serial>}
  - tap: Add
near_misses:
  - {why: too far from the station, replace: {<best>: <far>}}
  - {why: rated too low, replace: {<best>: <poor>}}
  - {why: pays more for breakfast, replace: {<best>: <dearer>}}
  - {why: takes no dogs, replace: {<best>: <petless>, Pets welcome: Breakfast}}
  - {why: cannot be cancelled, replace: {<best>: <fixed>, Free cancellation: ""}}
  - {why: the dates as first planned, replace: {<day>: <first>, <nights>: <too_many>}}
  - {why: another booking's reference, replace: {WF<serial>: WF20563}}
other_ways:
  - why: books a dearer place, cancels it for free, and books again
    replace:
      <best>: <dearer>
      WF<serial>: WF<second>
    extra:
      - open_app: Wayfern
      - travel.cancel
      - back
      - tap: Find stays
      - tap: Price
      - tap: {type: Cell, text: <best>}
      - tap: {type: Button, contains: Buy for}
