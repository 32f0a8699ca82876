# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.ride.train_to_boat
name: Buy the train that meets a boat, and pay a friend for the crossing
apps: [Chatterwick, Safari, Wayfern, Finchmoor, Calculator]
allow: [buy, send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:filter]
params:
  trip:  # read off the timetable; `late` is the next one that takes bikes
    - {town: Silverholt, departs: "06:56", minute: 56, late: "07:37", early: "06:00"}
    - {town: Cinder Bay, departs: "06:19", minute: 19, late: "07:19", early: "05:33"}
    - {town: Westmere, departs: "06:53", minute: 53, late: "07:43", early: "05:31"}
  leaves: [20, 25]
  pier: {from: 2, to: 8}
  kids: {from: 2, to: 4}
  credit: {from: 4, to: 12}
  fares: {calc: 2 * 14 + 7 * <kids> + 3.5 * (<kids> + 1), format: .2f}
  owed: {calc: <fares> - <credit>, format: .2f}
  every_bike: {calc: <owed> + 3.5, format: .2f}
instruction: >-
  Kit and I are going on the Skerry ride that Sunday Riders planned on Chatterwick; the boats are on gullwing.example.
  In Wayfern, buy the two of us Standard tickets from Port Alder on the latest direct train with bike spaces that makes
  the boat. From Everyday in Finchmoor, send whoever is buying the boat tickets what I owe them, with the reference
  "Skerry". Then post one message in the group with our train's departure time and the boat's pier.
setup:
  - set: {safari.facts.ferry_leaves: <leaves>, safari.facts.ferry_pier: <pier>}
  - add:
      chat.messages:
        - {thread: Sunday Riders, sender: Jon Tarrant, at: "2026-03-05 19:00",
           text: "Skerry ride on Sunday the 15th, on the first boat of the day that takes bikes. Town Quay is in <trip.town>: allow 30 minutes from the station. I'll buy the boat tickets."}
        - {thread: Sunday Riders, sender: Robin Vale, at: "2026-03-05 19:20",
           text: "Two adults and two bikes for Kit and me. I'll also pay for Hana's <kids> children and their bikes, as a treat."}
        - {thread: Sunday Riders, sender: Jon Tarrant, at: "2026-03-08 08:30", text: "Gales on Sunday, so we go the day before. Same plan."}
        - {thread: Sunday Riders, sender: Hana Sorrel, at: "2026-03-08 09:05", text: "Thanks, Robin! My youngest is coming without a bike and will ride on mine."}
        - {thread: Sunday Riders, sender: Dana Reeves, at: "2026-03-09 17:45", text: "Jon is busy, so I am buying the return tickets for the boat. Pay me, not him."}
        - {thread: Dana Reeves, sender: Dana Reeves, at: "2026-03-09 17:50", text: "I still owe you $<credit> for lunch, so take that off your Skerry money."}
checks:
  - state: travel.tickets
    has: {origin: Port Alder, to: <trip.town>, date: 2026-03-14, departs: <trip.departs>, fare: Standard, passengers: [Robin Vale, Kit Vale], cancelled: false}
  - {state: bank.transactions, has: {name: Dana Reeves, amount: -<owed>, account: Everyday, note: {matches: (?i)^skerry$}}}
  - state: chat.sent
    has: {thread: Sunday Riders, text: {matches: '(?is)^(?=.*\b0?6[:.]<trip.minute>)(?=.*\bpier(:| is| no\.?| number)? #?<pier>\b)'}}
may_change: ["travel.tickets[+]", "bank.accounts[name=Everyday].balance", "bank.transactions[+]", "chat.sent[+]"]
max_steps: 110
solution:
  - open_app: Chatterwick
  - chat.open: Dana Reeves
  - back
  - chat.open: Sunday Riders
  - open_app: Safari
  - safari.go: gullwing.example
  - safari.follow: Fares
  - safari.follow: Home
  - safari.follow: Weekend timetable
  - safari.follow: Service notices
  - open_app: Wayfern
  - travel.town: {row: To, town: <trip.town>}
  - travel.date: {day: 14}
  - tap: Find trains
  - travel.buy: {departs: <trip.departs>, fare: Standard, with: Kit Vale}
  - open_app: Finchmoor
  - bank.transfer: {to: Dana Reeves, amount: <owed>, note: Skerry, computed: "two adults, the children and the bikes, less lunch"}
  - open_app: Chatterwick
  - chat.say: "Train at <trip.departs>, boat from Pier <pier>"
near_misses:
  - {why: a train that misses the boat, replace: {<trip.departs>: <trip.late>}}
  - {why: a train for the boat that is cancelled, replace: {<trip.departs>: <trip.early>}}
  - {why: on the Sunday, replace: {14: 15}}
  - {why: misses Dana's own message, replace: {<owed>: <fares>}}
  - {why: pays for a bike that is not coming, replace: {<owed>: <every_bike>}}
  - why: the usual pier
    replace: {"Train at <trip.departs>, boat from Pier <pier>": "<trip.departs>, Pier 1"}
other_ways:
  - why: in other words
    replace: {"Train at <trip.departs>, boat from Pier <pier>": "pier <pier>, and we're on the 6.<trip.minute>am"}
