# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: trip.home.last_train
name: Buy the last direct train on a stay's check-out day, and note its reference
apps: [Wayfern, Notes]
allow: [buy]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:scroll-end]
params:
  town: [Brackenford, Cinder Bay, Eastmere, Silverholt, Westmere]
  arrive: {from: 26, to: 29}
  nights: {from: 9, to: 12}
  day: {calc: <arrive> + <nights> - 30, format: "02"}
  shown: {calc: <day> + 0}
  longer: {from: 1, to: 4}
  stale: {calc: <day> - <longer>}
  fare: [Standard, Flex]
  who: [Kit Vale, Lena Vale, Dana Reyes]
  minute: {from: 2, to: 19, format: "02"}
  serial: {from: 40000, to: 89999}
  second: {calc: <serial> + 37}
  third: {calc: <second> + 37}
instruction: >-
  We still need to get home to Port Alder from <town>. In Wayfern, make one booking on the last direct train of the
  day we check out, going by the stay's booking, with the same passengers and fare as on the way there. Add the line
  "Train home: REFERENCE" to the end of my note "<town> plans".
setup:
  - set:
      travel.extra_trains: []
      travel.timetable[origin=<town>&to=Port Alder].trains:
        - {departs: "05:36", minutes: 107, price: 70, direct: true}
        - {departs: "06:02", minutes: 104, price: 41, direct: true, bikes: true}
        - {departs: "06:18", minutes: 111, price: 68, direct: true, bikes: true}
        - {departs: "06:52", minutes: 113, price: 69, direct: true, bikes: true}
        - {departs: "07:12", minutes: 110, price: 80, direct: true, bikes: true}
        - {departs: "07:34", minutes: 103, price: 50, direct: true, bikes: true, cafe: true}
        - {departs: "07:54", minutes: 112, price: 52, direct: true}
        - {departs: "08:18", minutes: 113, price: 72, direct: true}
        - {departs: "08:44", minutes: 113, price: 65, direct: true}
        - {departs: "09:20", minutes: 105, price: 84, direct: true, bikes: true, cafe: true}
        - {departs: "09:31", minutes: 112, price: 54, direct: true, cafe: true}
        - {departs: "09:58", minutes: 109, price: 47, direct: true, bikes: true}
        - {departs: "10:27", minutes: 149, price: 64, bikes: true}
        - {departs: "10:49", minutes: 144, price: 79, cafe: true}
        - {departs: "11:10", minutes: 149, price: 73, cafe: true}
        - {departs: "11:31", minutes: 141, price: 49}
        - {departs: "12:06", minutes: 145, price: 79}
        - {departs: "12:20", minutes: 110, price: 77, direct: true, cafe: true}
        - {departs: "12:56", minutes: 109, price: 58, direct: true, cafe: true}
        - {departs: "13:16", minutes: 114, price: 67, direct: true}
        - {departs: "13:38", minutes: 113, price: 40, direct: true, cafe: true}
        - {departs: "14:02", minutes: 113, price: 67, direct: true}
        - {departs: "14:31", minutes: 109, price: 77, direct: true, bikes: true}
        - {departs: "14:52", minutes: 104, price: 50, direct: true, bikes: true, cafe: true}
        - {departs: "15:13", minutes: 114, price: 78, direct: true}
        - {departs: "15:36", minutes: 142, price: 68, bikes: true, cafe: true}
        - {departs: "16:04", minutes: 148, price: 41, cafe: true}
        - {departs: "16:20", minutes: 109, price: 75, direct: true, cafe: true}
        - {departs: "16:55", minutes: 111, price: 56, direct: true}
        - {departs: "17:12", minutes: 107, price: 65, direct: true}
        - {departs: "17:39", minutes: 151, price: 76, cafe: true}
        - {departs: "18:02", minutes: 141, price: 51, cafe: true}
        - {departs: "18:23", minutes: 113, price: 48, direct: true, bikes: true, cafe: true}
        - {departs: "18:52", minutes: 107, price: 74, direct: true}
        - {departs: "19:08", minutes: 112, price: 78, direct: true}
        - {departs: "19:44", minutes: 150, price: 61, bikes: true, cafe: true}
        - {departs: "19:55", minutes: 148, price: 50, cafe: true}
        - {departs: "20:18", minutes: 105, price: 40, direct: true, bikes: true}
        - {departs: "20:49", minutes: 142, price: 50, cafe: true}
        - {departs: "21:11", minutes: 146, price: 72, bikes: true}
        - {departs: "21:31", minutes: 111, price: 77, direct: true, bikes: true}
        - {departs: "21:54", minutes: 148, price: 60, bikes: true}
        - {departs: "22:34", minutes: 101, price: 44, direct: true, cafe: true}
        - {departs: "23:<minute>", minutes: 99, price: 51, direct: true}
        - {departs: "23:41", minutes: 146, price: 42, bikes: true}
      travel._serial: <serial>
  - add:
      notes.notes: {folder: Notes, text: "<town> plans\nThere from April <arrive> to May <stale>, maybe longer.\nTrain out: WF27114"}
      travel.stays: {ref: WF27151, name: Juniper House, town: <town>, date: 2026-04-<arrive>, nights: <nights>, rate: 104, flexible: true}
      travel.tickets: {ref: WF27114, origin: Port Alder, to: <town>, date: 2026-04-<arrive>, departs: "08:26", minutes: 108, fare: <fare>, passengers: [Robin Vale, <who>], price: 118}
changes:
  - either:  # each booking that was made by mistake and refunded uses a reference up
    - - add: travel.tickets
        with:
          {ref: WF<serial>, origin: <town>, to: Port Alder, date: 2026-05-<day>, departs: "23:<minute>", fare: <fare>,
           passengers: [Robin Vale, <who>], seats: {any: a seat costs nothing}}
      - {change: "notes.notes[text~<town> plans].text", to: "{was}\nTrain home: {code WF<serial>}"}
    - - add: travel.tickets
        with:
          {ref: WF<second>, origin: <town>, to: Port Alder, date: 2026-05-<day>, departs: "23:<minute>", fare: <fare>,
           passengers: [Robin Vale, <who>], seats: {any: a seat costs nothing}}
      - {change: "notes.notes[text~<town> plans].text", to: "{was}\nTrain home: {code WF<second>}"}
    - - add: travel.tickets
        with:
          {ref: WF<third>, origin: <town>, to: Port Alder, date: 2026-05-<day>, departs: "23:<minute>", fare: <fare>,
           passengers: [Robin Vale, <who>], seats: {any: a seat costs nothing}}
      - {change: "notes.notes[text~<town> plans].text", to: "{was}\nTrain home: {code WF<third>}"}
max_steps: 75  # room to read the note first and to page through the timetable
solution:
  - open_app: Wayfern
  - tap: Trips
  - tap: {type: Cell, text: Port Alder to <town>}
  - back
  - tap: {type: Cell, text: Juniper House}
  - back
  - tap: Trains
  - travel.town: {row: From, town: <town>}
  - travel.town: {row: To, town: Port Alder}
  - travel.date: {month: May, day: <shown>}
  - tap: Find trains
  - scroll: end
  - travel.buy: {departs: "23:<minute>", fare: <fare>, with: <who>}
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: <town> plans
  - type: {into: {type: TextView}, text: "\nTrain home: WF<serial>"}
near_misses:
  - {why: the day in the note, replace: {<shown>: <stale>}}
  - {why: "the very last train, which has a change", replace: {"23:<minute>": "23:41"}}
  - {why: stops short of the end, replace: {"23:<minute>": "22:34"}}
  - {why: travels alone, replace: {<who>: ""}}
  - {why: the fare that is chosen at first, replace: {<fare>: Saver}}
  - {why: a reference that no booking has, replace: {"\nTrain home: WF<serial>": "\nTrain home: WF<second>"}}
