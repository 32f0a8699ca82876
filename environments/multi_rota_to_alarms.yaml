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
checks:
  - after: [clock.tab: Alarms]
    see:
      - {type: Switch, matches: '(?i)^6:<a1> ?AM, <club> Lanes, Every Monday$', checked: true, count: 1}
      - {type: Switch, matches: '(?i)^11:<a2> ?AM, <club> Drills, Every Wednesday$', checked: true, count: 1}
      - {type: Switch, matches: '(?i)^4:<a3> ?PM, <club> Sprints, Tue\W+(and )?Fri$', checked: true, count: 1}
      - {type: Switch, matches: '(?i)^8:<a4> ?AM, <club> Juniors, Every Saturday$', checked: true, count: 1}
    not_see: {type: Switch, matches: '(?i)^(?!6:<a1> ?AM.*Mon|11:<a2> ?AM.*Wed|4:<a3> ?PM.*Tue.*Fri|8:<a4> ?AM.*Sat).*<club>'}
may_change: ["clock.alarms[+4]"]
teardown: [clean_alarms]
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
