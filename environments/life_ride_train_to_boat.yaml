# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.ride.train_to_boat
name: Buy the train that meets a boat, and pay a friend for the crossing
apps: [Chatterwick, Safari, Wayfern, Finchmoor, Calculator]
allow: [buy, send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:filter]
params:
  trip:  # `late` misses the boat, and `early` is the train for the boat that is cancelled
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
  the boat. From Everyday in Finchmoor, send whoever is buying the boat tickets what I owe them, in one transfer
  with the reference "Skerry". Then post just "Train at TIME, boat from Pier NUMBER" in the group,
  with our train's departure time.
setup:
  - set:
      travel.extra_trains: []
      travel.timetable[origin=Port Alder&to=<trip.town>].trains:
        - {departs: <trip.early>, minutes: 104, price: 48, direct: true, bikes: true}
        - {departs: <trip.departs>, minutes: 107, price: 63, direct: true, bikes: true}
        - {departs: <trip.late>, minutes: 105, price: 55, direct: true, bikes: true, cafe: true}
        - {departs: "05:37", minutes: 104, price: 74, direct: true, cafe: true}
        - {departs: "06:25", minutes: 146, price: 50, bikes: true, cafe: true}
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
      safari.sites[host=gullwing.example].pages[path=weekends].blocks:
        - {heading: Saturday and Sunday}
        - {left: Leaves Town Quay, right: Reaches Skerry}
        - {left: "8:{ferry_leaves} AM, Petrel", right: "9:{ferry_lands} AM"}
        - {left: "9:{ferry_leaves} AM, Fulmar", right: "10:{ferry_lands} AM"}
        - {left: "10:{ferry_leaves} AM, Petrel", right: "11:{ferry_lands} AM"}
        - {left: "11:00 AM, Swift", right: "11:40 AM"}
        - {left: "11:{ferry_leaves} AM, Fulmar", right: "12:{ferry_lands} PM"}
        - {left: "2:{ferry_leaves} PM, Petrel", right: "3:{ferry_lands} PM"}
        - {text: "Boats leave from Pier 1. The Swift takes foot passengers only: no bicycles or dogs."}
        - {link: Service notices, path: notices}
      safari.sites[host=gullwing.example].pages[path=notices].blocks:
        - {heading: Service notices}
        - {text: "March 9: the Petrel is in dry dock on Saturday, March 14, and her sailings that day are cancelled. She is back on Sunday."}
        - {text: "March 6: until the end of April the Fulmar leaves from Pier {ferry_pier}."}
        - {text: "February 20: the Fulmar’s sailings on Saturday, February 28 are cancelled."}
        - {link: Weekend timetable, path: weekends}
      safari.sites[host=gullwing.example].pages[path=fares].blocks:
        - {heading: Return fares}
        - {left: Adult, right: $14.00}
        - {left: Child, right: $7.00}
        - {left: Bicycle, right: $3.50}
      safari.facts.ferry_leaves: <leaves>
      safari.facts.ferry_pier: <pier>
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
changes:
  - either:  # one booking, or one each
      - - add: travel.tickets
          with: {origin: Port Alder, to: <trip.town>, date: 2026-03-14, departs: <trip.departs>, fare: Standard,
                 passengers: [Robin Vale, Kit Vale], seats: &seats {any: a seat costs nothing and none was asked for}}
      - - add: travel.tickets
          with:
            - {origin: Port Alder, to: <trip.town>, date: 2026-03-14, departs: <trip.departs>, fare: Standard,
               passengers: [Robin Vale], seats: *seats}
            - {origin: Port Alder, to: <trip.town>, date: 2026-03-14, departs: <trip.departs>, fare: Standard,
               passengers: [Kit Vale], seats: *seats}
  - {add: bank.transactions, with: {name: Dana Reeves, amount: -<owed>, note: Skerry}}
  - {change: "bank.accounts[name=Everyday]", to: {balance: {by: -<owed>}}}
  - {add: chat.sent, with: {thread: Sunday Riders, text: "Train at {time <trip.departs>}, boat from Pier {number <pier>}"}}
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
  - &buy {travel.buy: {departs: <trip.departs>, fare: Standard, with: Kit Vale}}
  - open_app: Finchmoor
  - bank.transfer: {to: Dana Reeves, amount: <owed>, note: Skerry, computed: "two adults, the children and the bikes, less lunch"}
  - open_app: Chatterwick
  - chat.say: "Train at <trip.departs>, boat from Pier <pier>"
near_misses:
  - why: buys a dearer train and changes it, which refunds nothing
    without: [*buy]
    extra: [open_app: Wayfern, travel.buy: {departs: "08:00", fare: Standard, with: Kit Vale}, travel.move: <trip.departs>]
  - {why: a bullet in the reference, replace: {Skerry: "- Skerry"}}
  - {why: leaves a stray draft, extra: [type: {into: {type: TextView}, text: Oops, enter: false}]}
  - {why: a train that misses the boat, replace: {<trip.departs>: <trip.late>}}
  - {why: a train for the boat that is cancelled, replace: {<trip.departs>: <trip.early>}}
  - {why: on the Sunday, replace: {14: 15}}
  - {why: misses Dana's own message, replace: {<owed>: <fares>}}
  - {why: pays for a bike that is not coming, replace: {<owed>: <every_bike>}}
  - why: the usual pier
    replace: {"Train at <trip.departs>, boat from Pier <pier>": "Train at <trip.departs>, boat from Pier 1"}
other_ways:
  - why: buys a cheaper train and changes it
    without: [*buy]
    extra: [open_app: Wayfern, travel.buy: {departs: <trip.early>, fare: Standard, with: Kit Vale}, travel.move: <trip.departs>]
  - why: another spelling
    replace: {"Train at <trip.departs>, boat from Pier <pier>": "train at 6.<trip.minute>am. Boat from pier <pier>!"}
  - why: a booking each
    replace: {Kit Vale: ""}
    extra:
      - open_app: Wayfern
      - back
      - tap: Find trains
      - tap: {type: Cell, matches: "^<trip.departs> "}
      - tap: {type: Cell, text: Standard}
      - tap: {type: Cell, label: Kit Vale}
      - tap: {type: Cell, label: Robin Vale}
      - tap: {type: Button, contains: Buy for}
