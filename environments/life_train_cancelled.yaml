# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.train.cancelled
name: Rebook a train that a notification cancelled, and tell the right person
apps: [Wayfern, Calendar, Messages, Contacts, Calculator]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edge-gesture]
params:
  minute: {from: 0, to: 10, step: 5, format: "02"}
  ride: {from: 95, to: 105, step: 5}
  lands: {calc: <minute> + <ride> - 60}
  before: [35, 40, 45]
  after: [25, 30]
  seat:  # with 1A, 1D and 5A, these leave `free` the first that fits
    - {free: 3A, sold: 3D, also: 7A}
    - {free: 3D, sold: 3A, also: 5D}
    - {free: 5D, sold: 3A, also: 3D}
  mira: &miras
    - {last: Lindgren, firm: Copperleaf Books}
    - {last: Lindqvist, firm: Fernhill School}
    - {last: Lindahl, firm: Gannet Marine}
    - {last: Lindberg, firm: Tolliver Tiles}
    - {last: Lindholm, firm: Alder Optics}
    - {last: Lindstrom, firm: Cobalt Dairy}
  twin: {one_of: *miras, unlike: mira}
instruction: >-
  Wayfern has sent me notifications about this Friday's trains. Move my ticket to the latest direct train that is still
  running and gets in at least half an hour before my first appointment in Cinder Bay, and reserve the free
  forward-facing window seat nearest the front. Correct the times of the journey in my calendar. Then text whoever is
  picking me up (see Messages) just "Arriving at TIME".
setup:
  - set:
      travel.extra_trains: []
      travel.timetable[origin=Port Alder&to=Cinder Bay].trains:
        - {departs: "10:<before>", minutes: 100, price: 58, direct: true}
        - {departs: "11:<minute>", minutes: <ride>, price: 61, direct: true}
        - {departs: "11:<after>", minutes: 100, price: 55, direct: true}
        - {departs: "12:35", minutes: 100, price: 52, direct: true}
        - {departs: "05:33", minutes: 102, price: 72, direct: true, bikes: true}
        - {departs: "05:55", minutes: 144, price: 78, bikes: true, cafe: true}
        - {departs: "06:19", minutes: 103, price: 46, direct: true, bikes: true}
        - {departs: "06:53", minutes: 138, price: 61, bikes: true}
        - {departs: "07:19", minutes: 102, price: 60, direct: true, bikes: true}
        - {departs: "07:38", minutes: 141, price: 71, cafe: true}
        - {departs: "08:02", minutes: 140, price: 76, cafe: true}
        - {departs: "08:22", minutes: 138, price: 45, bikes: true, cafe: true}
        - {departs: "08:53", minutes: 104, price: 68, direct: true, cafe: true}
        - {departs: "09:14", minutes: 142, price: 62, cafe: true}
        - {departs: "09:43", minutes: 97, price: 64, direct: true, bikes: true, cafe: true}
        - {departs: "10:05", minutes: 141, price: 80, bikes: true}
        - {departs: "10:20", minutes: 137, price: 73, bikes: true, cafe: true}
        - {departs: "10:54", minutes: 142, price: 63, bikes: true, cafe: true}
        - {departs: "11:12", minutes: 143, price: 78, bikes: true}
        - {departs: "11:40", minutes: 137, price: 44, cafe: true}
        - {departs: "12:03", minutes: 97, price: 40, direct: true, bikes: true}
        - {departs: "12:30", minutes: 140, price: 49}
        - {departs: "12:48", minutes: 133, price: 69, bikes: true, cafe: true}
        - {departs: "13:16", minutes: 98, price: 51, direct: true, bikes: true, cafe: true}
        - {departs: "13:42", minutes: 103, price: 52, direct: true}
        - {departs: "14:01", minutes: 138, price: 64, bikes: true, cafe: true}
        - {departs: "14:24", minutes: 140, price: 61}
        - {departs: "14:43", minutes: 105, price: 71, direct: true, bikes: true, cafe: true}
        - {departs: "15:07", minutes: 97, price: 49, direct: true, cafe: true}
        - {departs: "15:44", minutes: 98, price: 45, direct: true, bikes: true}
        - {departs: "16:02", minutes: 96, price: 78, direct: true}
        - {departs: "16:26", minutes: 97, price: 71, direct: true, bikes: true, cafe: true}
        - {departs: "16:50", minutes: 96, price: 81, direct: true, bikes: true, cafe: true}
        - {departs: "17:08", minutes: 144, price: 75, bikes: true, cafe: true}
        - {departs: "17:43", minutes: 96, price: 42, direct: true, bikes: true, cafe: true}
        - {departs: "18:08", minutes: 99, price: 45, direct: true, bikes: true, cafe: true}
        - {departs: "18:24", minutes: 97, price: 55, direct: true, bikes: true}
        - {departs: "18:53", minutes: 95, price: 60, direct: true, cafe: true}
        - {departs: "19:08", minutes: 134, price: 54, bikes: true}
        - {departs: "19:41", minutes: 99, price: 46, direct: true, bikes: true, cafe: true}
        - {departs: "19:56", minutes: 96, price: 51, direct: true, bikes: true, cafe: true}
        - {departs: "20:27", minutes: 144, price: 62}
        - {departs: "20:55", minutes: 103, price: 46, direct: true, bikes: true, cafe: true}
        - {departs: "21:07", minutes: 101, price: 45, direct: true}
        - {departs: "21:36", minutes: 106, price: 51, direct: true, cafe: true}
        - {departs: "22:07", minutes: 139, price: 71, bikes: true, cafe: true}
      travel.sold_seats: [1A, 1D, 2C, 4B, 5A, <seat.sold>, <seat.also>]
  - add:
      springboard.notifications:
        - {app: Wayfern, title: Your train is cancelled, text: "Friday, March 13: the 12:03 to Cinder Bay will not run. Extra trains have been added."}
        - {app: Wayfern, title: More cancellations, text: "Friday, March 13: the 11:<minute> and the 11:<after> to Cinder Bay will not run either."}
        - {app: Wayfern, title: Update, text: "Friday, March 13: the 11:<minute> to Cinder Bay will run after all."}
        - {app: Wayfern, title: Weekend works, text: "Saturday, March 14: the 11:<minute> to Cinder Bay will not run."}
        - {app: Bramblecart, title: We miss you, text: New mugs are in}
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: Cinder Bay, date: 2026-03-13, departs: "12:03", minutes: 97, fare: Standard, passengers: [Robin Vale], price: 52}
        - {ref: WF27151, origin: Cinder Bay, to: Port Alder, date: 2026-03-13, departs: "19:37", minutes: 102, fare: Standard, passengers: [Robin Vale], price: 88}
      calendar.events:
        - {title: Train to Cinder Bay, start: "2026-03-13 12:03", end: "2026-03-13 13:40", repeat: Never, alert: None, calendar: Work}
        - {title: Print check, location: Cinder Bay Press, start: "2026-03-13 14:30", end: "2026-03-13 15:30", repeat: Never, alert: None, calendar: Work}
        - {title: Cinder Bay book fair, location: Cinder Bay Town Hall, start: "2026-03-13 16:00", end: "2026-03-13 18:30", repeat: Never, alert: None, calendar: Work}
      contacts.people:
        - {first: Mira, last: Lindahl, company: Gannet Marine, phone: (415) 555-0141}
        - {first: Mira, last: Lindberg, company: Tolliver Tiles, phone: (415) 555-0142}
        - {first: Mira, last: Lindholm, company: Alder Optics, phone: (415) 555-0143}
        - {first: Mira, last: Lindstrom, company: Cobalt Dairy, phone: (415) 555-0144}
      messages.messages:
        - {chat: Sam Underhill, at: "2026-03-05 18:10", text: "I'll pick you up at Cinder Bay station on Friday the 13th."}
        - {chat: Sam Underhill, at: "2026-03-09 12:15", text: "My car is in the garage all week. Mira will fetch you instead, the one who works at <mira.firm>."}
changes:
  - {change: "travel.tickets[ref=WF27114]", to: {departs: "11:<minute>", seats: [<seat.free>]}}
  - change: calendar.events[title=Train to Cinder Bay]
    to: {start: "2026-03-13 11:<minute>", end: "2026-03-13 12:<lands>"}
  - {add: messages.messages, with: {chat: Mira <mira.last>, text: "Arriving at {time 12:<lands> PM}"}}
  - {change: springboard.notifications, to: {any: "they can only be cleared, which is fair once they are read"}}
max_steps: 120  # room to open every Mira's card, and for sums in Calculator
solution:
  - edge_swipe: top_left
  - find: {contains: Your train is cancelled}
  - open_app: Calendar
  - tap: {type: Button, text: "Friday, March 13"}
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, text: Port Alder to Cinder Bay}
  - travel.move: "11:<minute>"
  - tap: {type: Cell, matches: "^Seats, "}
  - tap: {matches: "^<seat.free>,"}
  - tap: {within: NavigationBar, text: Done}
  - open_app: Calendar
  - calendar.pick: Train to Cinder Bay
  - tap: Edit
  - calendar.set_time: {hour: 11, minute: <minute>, half: AM}
  - tap: {type: Button, row: Ends, matches: ":"}
  - set_picker: {wheel: 2, value: <lands>}
  - calendar.save
  - open_app: Messages
  - tap: {type: Cell, text: Sam Underhill}
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: Mira <mira.firm>}
  - open_app: Messages
  - back
  - messages.compose: Mira <mira.last>
  - messages.write: Arriving at 12:<lands>
  - tap: Send
near_misses:
  - {why: misses that a train was put back, replace: {"11:<minute>": "10:<before>"}}
  - {why: a train that is cancelled too, replace: {"11:<minute>": "11:<after>"}}
  - {why: a train with a change, replace: {"11:<minute>": "11:40"}}
  - {why: too late for the first appointment, replace: {"11:<minute>": "12:35"}}
  - {why: a window seat that faces backward, replace: {"^<seat.free>,": "^2A,"}}
  - {why: tells another Mira, replace: {Mira <mira.last>: Mira <twin.last>}}
  - {why: tells Sam, replace: {Mira <mira.last>: Sam Underhill}}
  - {why: gives two times, replace: {"Arriving at 12:<lands>": "Arriving at 12:<lands> or 1:40"}}
other_ways:
  - {why: another spelling, replace: {"Arriving at 12:<lands>": "arriving at 12.<lands>pm."}}
