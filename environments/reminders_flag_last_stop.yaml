# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: reminders.flag.last_stop
name: Find the last two entries of a long list
apps: [Reminders]
tags: [stratum:first-party, capability:scroll-end, nightly]
params:
  list: [Leaflet round, Seedling round, Parish round]
  early: &streets [Abbots Walk, Fennel Row, Heron Quay, Juniper Rise, Malt Yard, Pippin Close, Teasel Way]
  before: {one_of: *streets, unlike: early}
  last: {one_of: *streets, unlike: [early, before]}
  n: {from: 41, to: 69}
instruction: >-
  My Reminders list "<list>" has my stops in order. Flag the very last stop, and give the one just before it high
  priority.
setup:
  - reminders.add_list: <list>
  - reminders.add: "Depot\n3 <last>\n9 <last>\n14 <last>\n2 <before>\n8 <before>\n21 <before>\n5 <early>\n11 <early>\n30 <early>\nLast house on the hill\nChapel\nForge\nSurgery\nOld dairy\nLock cottage\nMill\n17 <early>\n26 <before>\n33 <last>\nAlmshouses\nLibrary\nBack to the depot\nReload the van\nSchool\nBoatyard\nSignal box\nGranary\n38 <last>\n35 <before>\nToll house\nVicarage\n<n> <early>\n<n> <before>\n<n> <last>"
changes:
  - {change: "reminders.items[list=<list>&title=<n> <last>]", to: {flagged: true}}
  - {change: "reminders.items[list=<list>&title=<n> <before>]", to: {priority: High}}
  - keep_order: reminders.items[list=<list>]
solution:
  - open_app: Reminders
  - tap: {type: Cell, text: <list>}
  - scroll: end
  - reminders.swipe: {title: <n> <last>, action: Flag}
  - reminders.choose: {title: <n> <before>, field: Priority, to: High}
near_misses:
  - {why: stops a screen short, replace: {<n> <last>: Back to the depot, <n> <before>: Library}}
  - {why: one row short, replace: {<n> <last>: <n> <before>, <n> <before>: <n> <early>}}
  - why: blanks a stop and adds it again, at the end of the route
    extra:
      - type: {into: {type: TextField, value: Vicarage}, text: " ", clear: true, enter: false}
      - tap: {within: NavigationBar, text: Done}
      - reminders.add: Vicarage
  - {why: flags another as well, extra: [reminders.swipe: {title: Vicarage, action: Flag}]}
