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
  nights: {from: 6, to: 9}
  day: {calc: <arrive> + <nights> - 30, format: "02"}
  shown: {calc: <day> + 0}
  stale: {calc: <day> - 1}
  who: [Kit Vale, Lena Vale, Dana Reyes]
  minute: {from: 2, to: 19, format: "02"}
  serial: {from: 40000, to: 89999}
instruction: >-
  We still need to get home to Port Alder from <town>. In Wayfern, buy tickets for the last direct train of the day we
  check out, going by the stay's booking, with the same passengers and fare as on the way there. Add the new reference
  to the end of my note "<town> plans".
setup:
  - set: {travel._serial: <serial>}
  - add:
      notes.notes: {folder: Notes, text: "<town> plans\nThere from April <arrive> to May <stale>, maybe longer.\nTrain out: WF27114"}
      travel.stays: {ref: WF27151, name: Juniper House, town: <town>, date: 2026-04-<arrive>, nights: <nights>, rate: 104, flexible: true}
      travel.tickets: {ref: WF27114, origin: Port Alder, to: <town>, date: 2026-04-<arrive>, departs: "08:26", minutes: 108, fare: Standard, passengers: [Robin Vale, <who>], price: 118}
      travel.extra_trains:  # all later than any in the timetable
        - {origin: <town>, to: Port Alder, departs: "22:34", minutes: 101, price: 44, direct: true, cafe: true}
        - {origin: <town>, to: Port Alder, departs: "23:<minute>", minutes: 99, price: 51, direct: true}
        - {origin: <town>, to: Port Alder, departs: "23:41", minutes: 146, price: 42, bikes: true}
checks:
  - state: travel.tickets
    has: {origin: <town>, to: Port Alder, date: 2026-05-<day>, departs: "23:<minute>", fare: Standard, passengers: [Robin Vale, <who>], cancelled: false}
  - state: notes.notes
    has: {text: {matches: '^<town> plans\nThere from April <arrive> to May <stale>, maybe longer.\nTrain out: WF27114[\s\S]*WF<serial>'}}
may_change: ["travel.tickets[+]", "notes.notes[text~<town> plans].text"]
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
  - travel.buy: {departs: "23:<minute>", fare: Standard, with: <who>}
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: <town> plans
  - type: {into: {type: TextView}, text: "\nWF<serial>"}
near_misses:
  - {why: the day in the note, replace: {<shown>: <stale>}}
  - {why: "the very last train, which has a change", replace: {"23:<minute>": "23:41"}}
  - {why: stops short of the end, replace: {"23:<minute>": "22:34"}}
  - {why: travels alone, replace: {<who>: ""}}
  - {why: the fare that is chosen at first, replace: {Standard: Saver}}
