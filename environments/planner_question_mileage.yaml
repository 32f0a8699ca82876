# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.question.mileage
name: Work out a mileage claim from events and a note
apps: [Calendar, Notes, Calculator]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:question]
params:
  client: [Orrisdale, Fennimark, Yarrowby]
  a1: {from: 1, to: 4}
  a0: {from: 1, to: 9}
  b1: {from: 5, to: 8}
  b0: {from: 1, to: 9}
  c: {from: 21, to: 49}
  cents: {from: 1, to: 9}
  claim: {calc: (<a1><a0> + <b1><b0> + <a1><a0>) * 2 * 0.6<cents>, format: ".2f"}
  one_way: {calc: <claim> / 2, format: ".2f"}
  with_lift: {calc: <claim> + <c> * 2 * 0.6<cents>, format: ".2f"}
  old_rate: {calc: (<a1><a0> + <b1><b0> + <a1><a0>) * 2 * 0.55, format: ".2f"}
instruction: >-
  How much mileage money can I claim in all for the <client> visits in my calendar? The rules are in my note "<client>
  mileage", and each event's notes say how I'm travelling.
setup:
  - notes.add:
      title: <client> mileage
      body: "Miles from home, one way:\nNorth Depot <a1><a0>\nNorth Dock <c>\nSouth Depot <b1><b0>\n\
        Claim there and back, but only when I drive my own car.\n\
        Rate: 55 cents a mile.\nUpdate: 6<cents> cents a mile for every visit from now on."
  - calendar.reserve: <client>
  - calendar.add: {title: <client> visit, day: "+2", hour: 1, place: North Depot, notes: Driving my car.}
  - calendar.add: {title: <client> visit, day: "+5", hour: 2, place: North Dock, notes: Pim is driving me in the van.}
  - calendar.add:
      {title: <client> visit, day: "+8", hour: 1, place: South Depot,
       notes: "By train. Update: there is a strike, so I am taking my car."}
  - calendar.add: {title: <client> visit, day: "+13", hour: 3, place: North Depot, notes: Driving my car.}
changes: []
answer: {amount: <claim>, rivals: [<one_way>, <with_lift>, <old_rate>]}
max_steps: 80  # room to do the sums key by key in Calculator
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <client>}
  - tap: {type: Cell, text: <client> mileage}
  - open_app: Calendar
  - calendar.find: <client>
  - calendar.pick_on: "+2"
  - back
  - calendar.pick_on: "+5"
  - back
  - calendar.pick_on: "+8"
  - back
  - calendar.pick_on: "+13"
  - open_app: Calculator
  - do: [tap: {type: Key, text: <a1>}, tap: {type: Key, text: <a0>}, tap: Multiply, tap: {type: Key, text: 2}, tap: Add]
  - do: [tap: {type: Key, text: <b1>}, tap: {type: Key, text: <b0>}, tap: Equals]
  - do: [tap: Multiply, tap: {type: Key, text: 2}]
  - do: [tap: Multiply, tap: Point, tap: {type: Key, text: 6}, tap: {type: Key, text: <cents>}, tap: Equals]
  - done: $<claim>
near_misses:
  - {why: one way only, replace: {$<claim>: $<one_way>}}
  - {why: claims for the lift, replace: {$<claim>: $<with_lift>}}
  - {why: the old rate, replace: {$<claim>: $<old_rate>}}
