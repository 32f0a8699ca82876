# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: system.spotlight.world_clock
name: Swap a world clock, starting in a stale Spotlight search
apps: [Clock]
allow: [delete]
tags: [stratum:first-party, capability:wrong-start]
params:
  ahead: [Bangkok, Auckland]
  middle: [Accra, Zagreb]
  behind: [Lima, Anchorage]
  new: [{city: Nairobi, country: Kenya}, {city: Helsinki, country: Finland}, {city: Warsaw, country: Poland}]
  order:
    - {a: <ahead>, b: <behind>, c: <middle>}
    - {a: <middle>, b: <ahead>, c: <behind>}
    - {a: <behind>, b: <middle>, c: <ahead>}
instruction: >-
  I've finished with one of my clients in <order.a>, <order.b> and <order.c>: the one whose time is furthest ahead.
  Take that city off my World Clock, and add <new.city>.
setup:
  - clock.reserve_city: <new.city>
  - clock.reserve_city: <order.a>
  - clock.add_city: <order.a>
  - clock.reserve_city: <order.b>
  - clock.add_city: <order.b>
  - clock.reserve_city: <order.c>
  - clock.add_city: <order.c>
start:
  - tap: {type: Button, label: Search}
  - type: {text: Calcul, enter: false}
changes:
  - {remove: "clock.cities[name~<ahead>]"}
  - {add: clock.cities, with: {name: "<new.city>, <new.country>"}}
solution:
  - open_app: Clock
  - clock.remove_city: <ahead>
  - clock.add_city: <new.city>
near_misses:
  - {why: the city that is furthest behind, replace: {<ahead>: <behind>}}
  - {why: removes nothing, without: [clock.remove_city: <ahead>]}
other_ways:
  - why: through Spotlight
    steps:
      - type: {into: {type: SearchField}, text: Clock, clear: true}
      - tap: {type: Cell, text: Clock}
      - clock.add_city: <new.city>
      - clock.remove_city: <ahead>
