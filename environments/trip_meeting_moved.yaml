# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: trip.meeting.moved
name: Move two trains and an alarm round a meeting that has moved
apps: [Reminders, Contacts, Wayfern, Clock, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:picker-multi]
params:
  day:  # read off the timetable; `late` and `early` are the trains if the walk is forgotten
    - {town: Brackenford, at: "11:30 AM", walk: 25, out: "09:39", late: "09:57", home: "14:02", early: "13:44", hour: 8, minute: 24}
    - {town: Cinder Bay, at: "10:30 AM", walk: 20, out: "07:38", late: "08:02", home: "13:18", early: "12:42", hour: 6, minute: 23}
    - {town: Eastmere, at: "11:30 AM", walk: 25, out: "08:01", late: "08:48", home: "14:02", early: "13:43", hour: 6, minute: 46}
    - {town: Eastmere, at: "11:45 AM", walk: 20, out: "08:48", late: "09:39", home: "14:29", early: "14:02", hour: 7, minute: 33}
    - {town: Silverholt, at: "12:15 PM", walk: 20, out: "09:44", late: "10:28", home: "14:52", early: "14:31", hour: 8, minute: 29}
    - {town: Westmere, at: "10:45 AM", walk: 25, out: "08:05", late: "08:43", home: "13:16", early: "12:51", hour: 6, minute: 50}
instruction: >-
  Tomorrow's meeting with Farah has moved; the details are in Reminders, and her contact card says how long the walk
  from the station is. Change my Wayfern tickets to the latest train that gets me to her office on time, and the first
  one home that I can catch afterwards. Then make my "Train" alarm ring 75 minutes before the new departure.
setup:
  - set:
      contacts.people[first=Farah].note: Office in <day.town>, a <day.walk> minute walk from the station. (The old office was 5 minutes away.)
  - add:
      reminders.items: {title: Meeting with Farah, list: Studio, priority: None, notes: "March 11. Was 9:00 AM for an hour. Now starts at <day.at> and takes two hours."}
      clock.alarms: {hour: 5, minute: 10, half: AM, label: Train, sound: Radial, snooze: true, "on": true}
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <day.town>, date: 2026-03-11, departs: "06:25", minutes: 108, fare: Standard, passengers: [Robin Vale], price: 59}
        - {ref: WF27151, origin: <day.town>, to: Port Alder, date: 2026-03-11, departs: "10:50", minutes: 104, fare: Standard, passengers: [Robin Vale], price: 65}
checks:
  - {state: travel.tickets, has: {ref: WF27114, date: 2026-03-11, departs: <day.out>, cancelled: false}}
  - {state: travel.tickets, has: {ref: WF27151, date: 2026-03-11, departs: <day.home>, cancelled: false}}
  - {state: clock.alarms, has: {label: Train, hour: <day.hour>, minute: <day.minute>, half: AM, "on": true}}
  - {state: clock.alarms, has: {}, count: 3}
may_change: ["travel.tickets[ref=WF27114]", "travel.tickets[ref=WF27151]", "clock.alarms[label=Train]", "clock.alarms[+]"]
solution:
  - open_app: Reminders
  - tap: Continue
  - tap: {type: Cell, text: Studio}
  - open_app: Contacts
  - tap: {type: Cell, text: Farah Nadir}
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, text: Port Alder to <day.town>}
  - travel.move: <day.out>
  - back
  - tap: {type: Cell, text: <day.town> to Port Alder}
  - travel.move: <day.home>
  - open_app: Clock
  - tap: Alarms
  - tap: {type: Cell, contains: Train}
  - set_picker: {wheel: 1, value: <day.hour>, computed: 75 minutes before the departure}
  - set_picker: {wheel: 2, value: <day.minute>, computed: 75 minutes before the departure}
  - tap: Save
near_misses:
  - {why: forgets the walk there, replace: {<day.out>: <day.late>}}
  - {why: forgets the walk back, replace: {<day.home>: <day.early>}}
  - {why: moves the Work alarm, replace: {Train: Work}}
