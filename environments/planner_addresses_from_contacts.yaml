# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.addresses_from_contacts
name: Give each delivery the address on the customer's card
apps: [Calendar, Contacts]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:edit]
params:
  goods: [Quincewood, Medlarcrate, Damsonbox]
  a: &names [Alba, Corin, Edda, Fenn, Greer]
  b: {one_of: *names, unlike: a}
  c: {one_of: *names, unlike: [a, b]}
  one: {from: 11, to: 99}
  two: {from: 101, to: 199}
  three: {from: 201, to: 299}
  four: {from: 301, to: 399}
  day: {from: 2, to: 20}
instruction: >-
  My four <goods> deliveries in Calendar have no location. Set each one's location to the street address where that
  customer wants deliveries now, which is in the notes on their contact card. Just the number and the street.
setup:
  - contacts.add: {first: <a>, last: Pellinore, note: "Lives at <one> Osier Lane."}
  - contacts.add: {first: <a>, last: Pellimore, note: "Lives at <four> Osier Road."}
  - contacts.add:
      {first: <b>, last: Pellinore, note: "Deliveries go to the shop at <two> Malt Row. Lives at <one> Weir Street."}
  - contacts.add:
      {first: <c>, last: Pellimore, note: "Deliver to <four> Kiln Walk. Update: moved, so now to <three> Rope Yard."}
  - calendar.reserve: <goods>
  - calendar.add: {title: <goods> for <a> Pellinore, day: +<day>, hour: 1}
  - calendar.add: {title: <goods> for <b> Pellinore, day: +<day>, hour: 3}
  - calendar.add: {title: <goods> for <c> Pellimore, day: +<day>, hour: 5}
  - calendar.add: {title: <goods> for <a> Pellimore, day: +<day>, hour: 7}
changes:
  - {change: "calendar.events[title=<goods> for <a> Pellinore]", to: {location: <one> Osier Lane}}
  - {change: "calendar.events[title=<goods> for <b> Pellinore]", to: {location: <two> Malt Row}}
  - {change: "calendar.events[title=<goods> for <c> Pellimore]", to: {location: <three> Rope Yard}}
  - {change: "calendar.events[title=<goods> for <a> Pellimore]", to: {location: <four> Osier Road}}
max_steps: 100  # room to go between the two apps for each delivery
solution:
  - open_app: Calendar
  - calendar.find: <goods>
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: Pellinore}
  - tap: <a> Pellinore
  - back
  - tap: <b> Pellinore
  - back
  - type: {into: {type: SearchField}, text: Pellimore, clear: true}
  - tap: <c> Pellimore
  - back
  - tap: <a> Pellimore
  - open_app: Calendar
  - calendar.pick: <goods> for <a> Pellinore
  - tap: Edit
  - calendar.set_place: <one> Osier Lane
  - calendar.save
  - back
  - calendar.pick: <goods> for <b> Pellinore
  - tap: Edit
  - calendar.set_place: <two> Malt Row
  - calendar.save
  - back
  - calendar.pick: <goods> for <c> Pellimore
  - tap: Edit
  - calendar.set_place: <three> Rope Yard
  - calendar.save
  - back
  - calendar.pick: <goods> for <a> Pellimore
  - tap: Edit
  - calendar.set_place: <four> Osier Road
  - calendar.save
near_misses:
  - {why: the look-alike's address, replace: {<one> Osier Lane: <four> Osier Road}}
  - {why: the home and not the shop, replace: {<two> Malt Row: <one> Weir Street}}
  - {why: the address before the move, replace: {<three> Rope Yard: <four> Kiln Walk}}
other_ways:
  - {why: shortens the street, replace: {<four> Osier Road: <four> Osier Rd.}}
