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
instruction: >-
  I've finished with one of my clients in <middle>, <ahead> and <behind>: the one whose time is furthest ahead. Take
  that city off my World Clock, and add <new.city>.
setup:
  - clock.reserve_city: <new.city>
  - clock.reserve_city: <middle>
  - clock.add_city: <middle>
  - clock.reserve_city: <ahead>
  - clock.add_city: <ahead>
  - clock.reserve_city: <behind>
  - clock.add_city: <behind>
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
