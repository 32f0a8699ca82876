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
  time: &times ["13:05", "13:53", "14:41", "15:29", "16:17"]
  indirect: {one_of: *times, unlike: time}
  bikeless: {one_of: *times, unlike: [time, indirect]}
  dearer: {one_of: *times, unlike: [time, indirect, bikeless]}
  price: {from: 33, to: 37}
instruction: >-
  Buy me the cheapest Wayfern ticket from Port Alder to <town> on <month.name> <day> that I could still change later.
  The train has to be direct and take bikes. I can't leave before noon, and I must be there by 7 PM.
setup:
  - set:
      travel.fares: {Saver: 0, Standard: 12, Flex: 30}
      travel.extra_trains: []
      travel.timetable[origin=Port Alder&to=<town>].trains:
        - {departs: <time>, minutes: 109, price: <price>, direct: true, bikes: true}
        - {departs: <dearer>, minutes: 98, price: 39, direct: true, bikes: true, cafe: true}
        - {departs: <indirect>, minutes: 141, price: 26, bikes: true}
        - {departs: <bikeless>, minutes: 104, price: 29, direct: true, cafe: true}
        - {departs: "11:49", minutes: 106, price: 28, direct: true, bikes: true}
        - {departs: "17:25", minutes: 103, price: 31, direct: true, bikes: true}
        - {departs: "05:37", minutes: 104, price: 74, direct: true, cafe: true}
        - {departs: "06:00", minutes: 107, price: 67, direct: true, bikes: true, cafe: true}
        - {departs: "06:25", minutes: 146, price: 50, bikes: true, cafe: true}
        - {departs: "06:56", minutes: 104, price: 79, direct: true, bikes: true}
        - {departs: "07:17", minutes: 144, price: 65}
        - {departs: "07:37", minutes: 103, price: 56, direct: true, bikes: true, cafe: true}
        - {departs: "08:00", minutes: 107, price: 73, direct: true, bikes: true}
        - {departs: "08:19", minutes: 110, price: 45, direct: true, bikes: true, cafe: true}
        - {departs: "08:47", minutes: 137, price: 78, cafe: true}
        - {departs: "09:06", minutes: 103, price: 44, direct: true, bikes: true, cafe: true}
        - {departs: "09:44", minutes: 109, price: 49, direct: true, cafe: true}
        - {departs: "09:59", minutes: 146, price: 69}
        - {departs: "10:28", minutes: 101, price: 55, direct: true, cafe: true}
        - {departs: "10:54", minutes: 103, price: 45, direct: true}
        - {departs: "11:06", minutes: 147, price: 60}
        - {departs: "11:44", minutes: 140, price: 72, bikes: true, cafe: true}
        - {departs: "11:57", minutes: 139, price: 45, bikes: true}
        - {departs: "12:28", minutes: 108, price: 70, direct: true, bikes: true, cafe: true}
        - {departs: "12:55", minutes: 137, price: 47, bikes: true, cafe: true}
        - {departs: "13:15", minutes: 101, price: 70, direct: true, cafe: true}
        - {departs: "13:34", minutes: 143, price: 43}
        - {departs: "13:56", minutes: 108, price: 75, direct: true, cafe: true}
        - {departs: "14:28", minutes: 108, price: 74, direct: true, bikes: true}
        - {departs: "14:53", minutes: 102, price: 66, direct: true, cafe: true}
        - {departs: "15:18", minutes: 145, price: 54, cafe: true}
        - {departs: "15:43", minutes: 138, price: 42, bikes: true}
        - {departs: "15:57", minutes: 140, price: 56, bikes: true, cafe: true}
        - {departs: "16:23", minutes: 107, price: 84, direct: true, bikes: true}
        - {departs: "16:46", minutes: 100, price: 66, direct: true, bikes: true, cafe: true}
        - {departs: "17:20", minutes: 106, price: 57, direct: true, bikes: true, cafe: true}
        - {departs: "17:35", minutes: 106, price: 63, direct: true, bikes: true}
        - {departs: "18:02", minutes: 106, price: 45, direct: true}
        - {departs: "18:28", minutes: 147, price: 41, cafe: true}
        - {departs: "18:46", minutes: 104, price: 54, direct: true, bikes: true, cafe: true}
        - {departs: "19:08", minutes: 105, price: 47, direct: true}
        - {departs: "19:38", minutes: 103, price: 56, direct: true, cafe: true}
        - {departs: "19:57", minutes: 109, price: 78, direct: true}
        - {departs: "20:30", minutes: 106, price: 42, direct: true, bikes: true}
        - {departs: "20:52", minutes: 141, price: 64, cafe: true}
        - {departs: "21:20", minutes: 103, price: 42, direct: true}
        - {departs: "21:42", minutes: 137, price: 64, bikes: true, cafe: true}
        - {departs: "22:02", minutes: 144, price: 82}
changes:
  - add: travel.tickets
    with: {origin: Port Alder, to: <town>, date: 2026-<month.n>-<day>, departs: <time>, fare: Standard, seats: {any: a seat costs nothing}}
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
  - why: buys a Flex ticket by mistake, has it refunded, and buys again
    replace: {Standard: Flex}
    extra:
      - travel.cancel
      - back
      - tap: Find trains
      - tap: Price
      - travel.buy: {departs: <time>, fare: Standard}
