# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.rota_to_alarms
name: Set weekly alarms ahead of the sessions in a corrected rota
apps: [Notes, Clock, Calculator]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:picker-multi]
params:
  club: [Otters, Marlins, Puffins]
  lead: {from: 35, to: 50, step: 5}
  m1: &minutes {from: 10, to: 30, step: 5}
  m2: *minutes
  m3: *minutes
  m4: *minutes
  a1: {calc: 60 + <m1> - <lead>}
  a2: {calc: 60 + <m2> - <lead>}
  a3: {calc: 60 + <m3> - <lead>}
  a4: {calc: 60 + <m4> - <lead>}
instruction: >-
  For each kind of session that is still running in my note "<club> rota", set one alarm <lead> minutes before it
  starts, repeating on the day or days it runs. Label each with the club and the session, like "<club> Diving".
setup:
  - clock.reserve_alarms: <club>
  - notes.add:
      title: <club> rota
      body: "Lanes: Tuesdays 7:<m1> AM\nDrills: Wednesdays 12:<m2> PM\nRelay: Thursdays 6:45 PM\nSprints: Fridays 4:<m3> PM\nJuniors: Saturdays 9:<m4> AM\n\nChanges from the coach:\nRelay and Juniors are cancelled.\nLanes moves to Mondays, same time.\nSprints starts an hour later, and now runs on Tuesdays as well.\n\nLater: Juniors is back on after all."
changes:
  - add: clock.alarms
    with:
      - {hour: 6, minute: <a1>, half: AM, label: <club> Lanes, repeat: [Monday]}
      - {hour: 11, minute: <a2>, half: AM, label: <club> Drills, repeat: [Wednesday]}
      - {hour: 4, minute: <a3>, half: PM, label: <club> Sprints, repeat: [Tuesday, Friday]}
      - {hour: 8, minute: <a4>, half: AM, label: <club> Juniors, repeat: [Saturday]}
max_steps: 140  # room to do the sums key by key in Calculator
solution:
  - open_app: Notes
  - notes.look_up: <club> rota
  - open_app: Clock
  - tap: Alarms
  - clock.add_alarm: {hour: 6, minute: <a1>, half: AM, label: <club> Lanes, day: Monday, computed: &how the start less the lead}
  - clock.add_alarm: &drills {hour: 11, minute: <a2>, half: AM, label: <club> Drills, day: Wednesday, computed: *how}
  - clock.add_alarm: {hour: 4, minute: <a3>, half: PM, label: <club> Sprints, day: Tuesday, second_day: Friday, computed: *how}
  - clock.add_alarm: &juniors {hour: 8, minute: <a4>, half: AM, label: <club> Juniors, day: Saturday, computed: *how}
near_misses:
  - {why: Lanes on its old day, replace: {Monday: Tuesday}}
  - {why: Sprints at its old time, replace: {4: 3}}
  - {why: misses that Juniors is back, without: [clock.add_alarm: *juniors]}
  - why: stays in the afternoon when counting back past noon
    without: [clock.add_alarm: *drills]
    extra: [clock.add_alarm: {hour: 11, minute: <a2>, half: PM, label: <club> Drills, day: Wednesday}]
  - why: an alarm for the cancelled session
    extra: [clock.add_alarm: {hour: 6, minute: 10, half: PM, label: <club> Relay, day: Thursday}]
