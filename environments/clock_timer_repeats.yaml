# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: clock.timer.repeats
name: Start one timer for a whole run of exposures
apps: [Clock, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, capability:picker-multi]
params:
  # No draw comes to a whole minute or to under a minute past the hour, which the Clock would write more briefly.
  frames: [37, 39, 41, 43]
  each: [110, 120, 130, 140]
  pause: [4, 7]
  total: {calc: <frames> * <each> + (<frames> - 1) * <pause>}
  minutes: {calc: <total> % 3600 // 60}
  seconds: {calc: <total> % 60}
  late: {calc: (<total> + <pause>) % 60}
instruction: >-
  My camera is about to take <frames> exposures of <each> seconds each, with a <pause>-second pause between one and the
  next. Start a timer, with no label, for exactly as long as that takes from the start of the first to the end of the last.
setup:
  - clock.reserve_timer: 1 hr, <minutes> min, <seconds> sec
changes:
  - {add: clock.timers, with: {length: <total>}}
max_steps: 80  # room to do the sums, and split the total into minutes and seconds, key by key in Calculator
solution:
  - open_app: Clock
  - tap: Timers
  - set_picker: {wheel: 1, value: 1, computed: the whole hours of the exposures and pauses}
  - set_picker: {wheel: 2, value: <minutes>, computed: the minutes left over}
  - set_picker: {wheel: 3, value: <seconds>, computed: the seconds left over}
  - tap: Start
near_misses:
  - why: counts a pause after the last exposure
    without: [tap: Start]
    extra: [set_picker: {wheel: 3, value: <late>}, tap: Start]
  - {why: started and then paused, extra: [tap: Pause]}
