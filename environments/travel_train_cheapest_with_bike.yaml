# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: travel.train.cheapest_with_bike
name: Buy the cheapest train that meets four conditions
apps: [Wayfern]
allow: [buy]
difficulty: hard
tags: [stratum:third-party, capability:filter, nightly]
params:
  town: [Brackenford, Cinder Bay, Eastmere, Silverholt, Westmere]
  month: [{name: April, n: "04"}, {name: May, n: "05"}, {name: June, n: "06"}]
  day: {from: 11, to: 28}
  time: &times ["13:05", "13:53", "14:41", "15:29", "16:17"]  # between the timetable's own
  indirect: {one_of: *times, unlike: time}
  bikeless: {one_of: *times, unlike: [time, indirect]}
  dearer: {one_of: *times, unlike: [time, indirect, bikeless]}
  price: {from: 33, to: 37}
instruction: >-
  Buy me the cheapest Wayfern ticket from Port Alder to <town> on <month.name> <day> that I could still change later.
  The train has to be direct and take bikes. I can't leave before noon, and I must be there by 7 PM.
setup:
  - add:
      travel.extra_trains:  # all cheaper than any in the timetable
        - {origin: Port Alder, to: <town>, departs: <time>, minutes: 109, price: <price>, direct: true, bikes: true}
        - {origin: Port Alder, to: <town>, departs: <dearer>, minutes: 98, price: 39, direct: true, bikes: true, cafe: true}
        - {origin: Port Alder, to: <town>, departs: <indirect>, minutes: 141, price: 26, bikes: true}
        - {origin: Port Alder, to: <town>, departs: <bikeless>, minutes: 104, price: 29, direct: true, cafe: true}
        - {origin: Port Alder, to: <town>, departs: "11:49", minutes: 106, price: 28, direct: true, bikes: true}
        - {origin: Port Alder, to: <town>, departs: "17:25", minutes: 103, price: 31, direct: true, bikes: true}
checks:
  - state: travel.tickets
    has: {origin: Port Alder, to: <town>, date: 2026-<month.n>-<day>, departs: <time>, fare: Standard, passengers: [Robin Vale], cancelled: false}
may_change: ["travel.tickets[+]"]
solution:
  - open_app: Wayfern
  - travel.town: {row: To, town: <town>}
  - travel.date: {month: <month.name>, day: <day>}
  - tap: Find trains
  - travel.filter: {first: Direct, second: Bike spaces}
  - tap: Price
  - travel.buy: {departs: <time>, fare: Standard}
near_misses:
  - {why: a fare that cannot be changed, replace: {Standard: Saver}}
  - {why: a dearer fare than is needed, replace: {Standard: Flex}}
  - {why: leaves before noon, replace: {<time>: "11:49"}}
  - {why: arrives too late, replace: {<time>: "17:25"}}
  - {why: not the cheapest, replace: {<time>: <dearer>}}
  - {why: not direct, replace: {<time>: <indirect>}, without: [travel.filter: {first: Direct, second: Bike spaces}]}
  - {why: takes no bikes, replace: {<time>: <bikeless>}, without: [travel.filter: {first: Direct, second: Bike spaces}]}
other_ways:
  - {why: without the filters, without: [travel.filter: {first: Direct, second: Bike spaces}]}
