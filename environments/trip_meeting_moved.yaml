# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: trip.meeting.moved
name: Move two trains and an alarm round a meeting that has moved
apps: [Reminders, Contacts, Wayfern, Clock, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:picker-multi]
params:
  day:  # `late` and `early` are the trains if the walk is forgotten. The walks differ widely, so that a guess rarely wins
    - {town: Brackenford, at: "10:15 AM", walk: 55, out: "06:21", late: "08:01", home: "13:13", early: "12:22", hour: 5, minute: "06"}
    - {town: Cinder Bay, at: "11:25 AM", walk: 60, out: "08:01", late: "08:48", home: "14:56", early: "13:34", hour: 6, minute: 46}
    - {town: Eastmere, at: "11:40 AM", walk: 25, out: "08:31", late: "09:39", home: "14:21", early: "13:55", hour: 7, minute: 16}
    - {town: Silverholt, at: "11:45 AM", walk: 30, out: "08:31", late: "09:39", home: "14:21", early: "13:55", hour: 7, minute: 16}
    - {town: Westmere, at: "11:50 AM", walk: 35, out: "08:31", late: "09:39", home: "14:56", early: "13:55", hour: 7, minute: 16}
    - {town: Brackenford, at: "11:55 AM", walk: 40, out: "08:31", late: "09:39", home: "14:56", early: "13:55", hour: 7, minute: 16}
    - {town: Cinder Bay, at: "12:00 PM", walk: 45, out: "08:31", late: "09:39", home: "14:56", early: "14:21", hour: 7, minute: 16}
    - {town: Eastmere, at: "1:50 PM", walk: 60, out: "10:48", late: "11:38", home: "17:12", early: "16:03", hour: 9, minute: 33}
    - {town: Silverholt, at: "2:15 PM", walk: 35, out: "11:38", late: "11:57", home: "17:12", early: "16:28", hour: 10, minute: 23}
    - {town: Westmere, at: "2:40 PM", walk: 50, out: "11:38", late: "12:22", home: "17:33", early: "16:46", hour: 10, minute: 23}
instruction: >-
  Tomorrow's meeting with Farah has moved; the details are in Reminders, and her contact card says how long the walk
  from the station is. Change my Wayfern tickets to the latest train that gets me to her office on time, and the first
  one home that I can catch afterwards. Then make my "Train" alarm ring 75 minutes before the new departure.
setup:
  - set:
      travel.extra_trains: []
      travel.timetable[origin=Port Alder&to=<day.town>].trains: &trains
        - {departs: "05:33", minutes: 158, price: 64, bikes: true}
        - {departs: "05:55", minutes: 118, price: 73, direct: true, bikes: true, cafe: true}
        - {departs: "06:21", minutes: 156, price: 73}
        - {departs: "06:52", minutes: 158, price: 77, bikes: true, cafe: true}
        - {departs: "07:09", minutes: 163, price: 68}
        - {departs: "07:33", minutes: 119, price: 84, direct: true, cafe: true}
        - {departs: "08:01", minutes: 125, price: 53, direct: true}
        - {departs: "08:31", minutes: 160, price: 82, bikes: true, cafe: true}
        - {departs: "08:48", minutes: 152, price: 42, cafe: true}
        - {departs: "09:08", minutes: 157, price: 55}
        - {departs: "09:39", minutes: 120, price: 52, direct: true}
        - {departs: "10:06", minutes: 118, price: 47, direct: true, cafe: true}
        - {departs: "10:19", minutes: 160, price: 74}
        - {departs: "10:48", minutes: 119, price: 62, direct: true}
        - {departs: "11:19", minutes: 154, price: 61, bikes: true}
        - {departs: "11:38", minutes: 118, price: 51, direct: true, bikes: true}
        - {departs: "11:57", minutes: 122, price: 77, direct: true, cafe: true}
        - {departs: "12:22", minutes: 120, price: 42, direct: true, bikes: true, cafe: true}
        - {departs: "12:53", minutes: 124, price: 55, direct: true, cafe: true}
        - {departs: "13:13", minutes: 157, price: 63, bikes: true}
        - {departs: "13:34", minutes: 153, price: 63, bikes: true}
        - {departs: "13:55", minutes: 121, price: 83, direct: true, bikes: true, cafe: true}
        - {departs: "14:21", minutes: 122, price: 47, direct: true, bikes: true}
        - {departs: "14:56", minutes: 125, price: 67, direct: true, bikes: true}
        - {departs: "15:17", minutes: 158, price: 44, bikes: true, cafe: true}
        - {departs: "15:42", minutes: 125, price: 49, direct: true, cafe: true}
        - {departs: "16:03", minutes: 157, price: 53, cafe: true}
        - {departs: "16:28", minutes: 159, price: 72, cafe: true}
        - {departs: "16:46", minutes: 160, price: 69}
        - {departs: "17:12", minutes: 116, price: 60, direct: true, cafe: true}
        - {departs: "17:33", minutes: 118, price: 47, direct: true, cafe: true}
        - {departs: "18:00", minutes: 118, price: 63, direct: true, bikes: true}
        - {departs: "18:29", minutes: 125, price: 60, direct: true, bikes: true, cafe: true}
        - {departs: "18:49", minutes: 153, price: 54}
        - {departs: "19:09", minutes: 122, price: 44, direct: true, bikes: true, cafe: true}
        - {departs: "19:41", minutes: 152, price: 63, bikes: true}
        - {departs: "20:04", minutes: 154, price: 61, cafe: true}
        - {departs: "20:23", minutes: 152, price: 48, bikes: true}
        - {departs: "20:45", minutes: 160, price: 45, bikes: true}
        - {departs: "21:13", minutes: 152, price: 78, cafe: true}
        - {departs: "21:35", minutes: 122, price: 42, direct: true}
        - {departs: "22:05", minutes: 159, price: 80, cafe: true}
      travel.timetable[origin=<day.town>&to=Port Alder].trains: *trains
      contacts.people[first=Farah].note: Office in <day.town>, a <day.walk> minute walk from the station. (The old office was 5 minutes away.)
  - add:
      reminders.items: {title: Meeting with Farah, list: Studio, priority: None, notes: "March 11. Was 9:30 AM for an hour. Now starts at <day.at> and takes two hours."}
      clock.alarms: {hour: 5, minute: 10, half: AM, label: Train, sound: Radial, snooze: true, "on": true}
      travel.tickets:
        - {ref: WF27114, origin: Port Alder, to: <day.town>, date: 2026-03-11, departs: "06:25", minutes: 108, fare: Standard, passengers: [Robin Vale], price: 59}
        - {ref: WF27151, origin: <day.town>, to: Port Alder, date: 2026-03-11, departs: "11:40", minutes: 104, fare: Standard, passengers: [Robin Vale], price: 65}
changes:
  - {change: "travel.tickets[ref=WF27114]", to: {departs: <day.out>}}
  - {change: "travel.tickets[ref=WF27151]", to: {departs: <day.home>}}
  - {change: "clock.alarms[label=Train]", to: {hour: <day.hour>, minute: <day.minute>}}
max_steps: 120  # room to scroll both timetables, and to do the sums in Calculator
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
