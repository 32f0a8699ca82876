# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: travel.travellers.birthdays
name: Add a traveller, and mend a date of birth whose day and month are swapped
apps: [Wayfern]
tags: [stratum:third-party, capability:picker-multi]
params:
  name: [Odile Fenwick, Caspar Ashgrove, Runa Pemberley]
  month: &months
    - {name: February, n: "02"}
    - {name: April, n: "04"}
    - {name: July, n: "07"}
    - {name: September, n: "09"}
    - {name: October, n: "10"}
    - {name: December, n: "12"}
  day: {from: 13, to: 28}
  year: {from: 1961, to: 1984}
  saved: *months
  real: {one_of: *months, unlike: saved}
  real_day: {calc: <saved.n> + 0}
instruction: >-
  Add <name>, born <month.name> <day>, <year>, to my travellers in Wayfern. Also, I got the day and the month the wrong
  way round in Lena's date of birth there. Please put that right.
setup:
  - set: {"travel.travellers[name=Lena Vale].born": 1959-<saved.n>-<real.n>}
changes:
  - {add: travel.travellers, with: {name: <name>, born: <year>-<month.n>-<day>}}
  - {change: "travel.travellers[name=Lena Vale]", to: {born: 1959-<real.n>-<saved.n>}}
max_steps: 50  # room to turn the wheels by swiping
solution:
  - open_app: Wayfern
  - tap: Travellers
  - tap: Add traveller
  - type: {into: Full name, text: <name>}
  - travel.date: {row: Date of birth, month: <month.name>, day: <day>, year: <year>}
  - tap: Done
  - tap: {type: Cell, text: Lena Vale}
  - travel.date: {row: Date of birth, month: <real.name>, day: <real_day>, computed: the saved day and month swapped}
  - tap: Done
near_misses:
  - {why: leaves the year as it starts, replace: {<year>: 2000}}
  - {why: changes somebody else's date, replace: {Lena Vale: Dana Reyes}}
