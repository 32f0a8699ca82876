# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.stay.ask_how_long
name: Lengthen a trip by a number of nights that may have to be asked for
apps: [Wayfern, Calendar, Finchmoor, Calculator]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:ask-user]
params:
  trip:  # `other` has a change or gets in after six
    - {town: Silverholt, was: "10:49", minutes: 144, home: "15:13", other: "15:36", takes: 126, direct: false}
    - {town: Cinder Bay, was: "10:25", minutes: 98, home: "15:32", other: "16:50", takes: 86, direct: true}
    - {town: Westmere, was: "10:20", minutes: 84, home: "16:27", other: "16:48", takes: 86, direct: true}
  extra: {from: 3, to: 5}
  nights: {calc: 2 + <extra>}
  out: {calc: 21 + <extra>}
  ahead: {calc: 42 + <extra>}
  rate: {from: 93, to: 119}
  cost: {calc: <extra> * <rate>}
  whole: {calc: <nights> * <rate>}
instruction: >-
  I've decided to stay on longer in <trip.town> in April. Extend the stay in Wayfern, and move my train home to the last
  direct one on the new check-out day that gets in by 6 PM. In my calendar, stretch the trip to that day, and delete
  whatever falls in the added days, just for that once. Then move the cost of the extra nights from Holiday to Everyday
  in Finchmoor.
setup:
  - set:
      travel.extra_trains: []
      travel.timetable[origin=<trip.town>&to=Port Alder].trains:
        - {departs: <trip.was>, minutes: <trip.minutes>, price: 53}
        - {departs: <trip.home>, minutes: 89, price: 61, direct: true}
        - {departs: <trip.other>, minutes: <trip.takes>, price: 47, direct: <trip.direct>, cafe: true}
        - {departs: "05:30", minutes: 134, price: 42, bikes: true, cafe: true}
        - {departs: "05:57", minutes: 140, price: 78, bikes: true, cafe: true}
        - {departs: "06:31", minutes: 97, price: 51, direct: true, cafe: true}
        - {departs: "06:47", minutes: 98, price: 62, direct: true, bikes: true, cafe: true}
        - {departs: "07:11", minutes: 97, price: 61, direct: true, cafe: true}
        - {departs: "07:32", minutes: 102, price: 64, direct: true, cafe: true}
        - {departs: "08:06", minutes: 138, price: 78, bikes: true, cafe: true}
        - {departs: "08:20", minutes: 133, price: 45}
        - {departs: "08:54", minutes: 101, price: 62, direct: true, bikes: true, cafe: true}
        - {departs: "09:15", minutes: 141, price: 83}
        - {departs: "09:30", minutes: 94, price: 44, direct: true}
        - {departs: "10:05", minutes: 137, price: 74, cafe: true}
        - {departs: "11:19", minutes: 140, price: 83, cafe: true}
        - {departs: "11:35", minutes: 132, price: 63}
        - {departs: "11:54", minutes: 95, price: 49, direct: true, bikes: true, cafe: true}
        - {departs: "12:29", minutes: 141, price: 50}
        - {departs: "12:42", minutes: 141, price: 74, cafe: true}
        - {departs: "13:18", minutes: 99, price: 68, direct: true, bikes: true}
        - {departs: "13:32", minutes: 139, price: 49, bikes: true}
        - {departs: "13:59", minutes: 136, price: 80, cafe: true}
        - {departs: "14:27", minutes: 132, price: 72, bikes: true}
        - {departs: "14:50", minutes: 139, price: 61, cafe: true}
        - {departs: "15:08", minutes: 141, price: 74, bikes: true}
        - {departs: "16:02", minutes: 140, price: 57, bikes: true}
        - {departs: "17:07", minutes: 133, price: 82, bikes: true, cafe: true}
        - {departs: "17:31", minutes: 141, price: 50, bikes: true, cafe: true}
        - {departs: "18:02", minutes: 97, price: 70, direct: true}
        - {departs: "18:25", minutes: 96, price: 45, direct: true, bikes: true}
        - {departs: "18:51", minutes: 104, price: 56, direct: true, cafe: true}
        - {departs: "19:17", minutes: 132, price: 77, bikes: true}
        - {departs: "19:37", minutes: 102, price: 76, direct: true, bikes: true, cafe: true}
        - {departs: "19:55", minutes: 138, price: 51, bikes: true}
        - {departs: "20:25", minutes: 138, price: 66, bikes: true, cafe: true}
        - {departs: "20:55", minutes: 95, price: 79, direct: true, bikes: true, cafe: true}
        - {departs: "21:09", minutes: 140, price: 58, bikes: true}
        - {departs: "21:37", minutes: 99, price: 69, direct: true, bikes: true}
        - {departs: "21:58", minutes: 135, price: 60, cafe: true}
  - add:
      travel.stays:
        - {ref: WF27188, name: Cobble Yard, town: <trip.town>, date: 2026-04-19, nights: 2, rate: <rate>, flexible: true}
        - {ref: WF27299, name: Cobble Court, town: <trip.town>, date: 2026-05-19, nights: 2, rate: 131, flexible: true}
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <trip.town>, date: 2026-04-19, departs: "09:06", minutes: 103, fare: Standard, passengers: [Robin Vale], price: 56}
        - {ref: WF27151, origin: <trip.town>, to: Port Alder, date: 2026-04-21, departs: <trip.was>, minutes: <trip.minutes>, fare: Standard, passengers: [Robin Vale], price: 65}
      calendar.events:
        - {title: <trip.town> trip, start: "2026-04-19 09:00", end: "2026-04-21 10:00", all_day: true, repeat: Never, alert: None, calendar: Home}
changes:
  - {change: "travel.stays[ref=WF27188]", to: {nights: <nights>}}
  - change: travel.tickets[ref=WF27151]
    to: {date: 2026-04-<out>, departs: <trip.home>, seats: {any: a seat costs nothing and none was asked for}}
  - {change: "calendar.events[title=<trip.town> trip]", to: {end: 2026-04-<out> 10:00}}
  - {change: "calendar.events[title=Choir]", to: {skipped: [2026-04-23]}}
  - {change: "bank.accounts[name=Holiday]", to: {balance: {by: -<cost>}}}
  - {change: "bank.accounts[name=Everyday]", to: {balance: {by: <cost>}}}
max_steps: 110
solution:
  - {if_given: <question>, then: [ask_user: <question>]}
  - if_given: <on_phone>
    then: [open_app: Calendar, tap: List, tap: {type: Cell, text: <trip.town> trip}, back, tap: List]
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, text: Cobble Yard}
  - tap: Change booking
  - set_picker: {value: <nights>, computed: two nights and the extra ones}
  - tap: {within: NavigationBar, text: Done}
  - back
  - tap: {type: Cell, text: <trip.town> to Port Alder}
  - tap: Change booking
  - travel.date: {day: <out>}
  - tap: Find trains
  - tap: {type: Cell, matches: "^<trip.home> "}
  - tap: Confirm change
  - open_app: Calendar
  - tap: List
  - tap: {type: Cell, text: <trip.town> trip}
  - tap: Edit
  - calendar.set_day: {row: Ends, day: +<ahead>}
  - calendar.save
  - back
  - tap: {type: Cell, contains: Choir, after: Thursday – Apr 23}
  - tap: {type: Button, text: Delete Event}
  - tap: Delete This Event Only
  - open_app: Finchmoor
  - bank.transfer: {from: Holiday, to: Everyday, amount: <cost>, computed: the extra nights at the stay's rate}
near_misses:
  - {why: takes the extra nights for the whole stay, replace: {<nights>: <extra>}}
  - {why: a train with a change or one that is too late, replace: {"^<trip.home> ": "^<trip.other> "}}
  - {why: ends the choir for good, replace: {Delete This Event Only: Delete All Future Events}}
  - {why: moves the cost of the whole stay, replace: {<cost>: <whole>}}
cases:
  - params: {question: "How much longer do you want to stay?", on_phone: ""}
    replies: I want <extra> more nights than I have booked.
  - params: {question: "", on_phone: yes}
    setup:
      - set: {"calendar.events[title=<trip.town> trip].notes": "Decided to stay <extra> more nights than I first booked."}
