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
instruction: >-
  Book Lena the cheapest place on Wayfern that meets everything in my note "Lena's trip" and on her contact card. Then
  add a reminder "Tell Lena" with the booking reference in its notes.
setup:
  - set:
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
      travel.extra_stays:  # all cheaper than any other in the town
        - {town: <town>, name: <best>, price: 83, rating: 8.1, miles: 0.9, pets: true, flexible: true}
        - {town: <town>, name: <dearer>, price: 88, rating: 8.9, miles: 0.3, pets: true, flexible: true, breakfast: true}
        - {town: <town>, name: <far>, price: 74, rating: 8.6, miles: 1.3, pets: true, flexible: true, breakfast: true}
        - {town: <town>, name: <poor>, price: 69, rating: 7.8, miles: 0.4, pets: true, flexible: true}
        - {town: <town>, name: <petless>, price: 77, rating: 8.4, miles: 0.5, flexible: true, breakfast: true}
        - {town: <town>, name: <fixed>, price: 79, rating: 8.7, miles: 0.2, pets: true}
checks:
  - {state: travel.stays, has: {name: <best>, town: <town>, date: 2026-<month.n>-<day>, nights: <nights>, cancelled: false}}
  - {state: reminders.items, has: {title: {matches: (?i)^\s*tell lena\s*$}, notes: {contains: WF<serial>}, done: false}}
may_change: ["travel.stays[+]", "reminders.items[+]"]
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
