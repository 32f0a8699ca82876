# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: clock.timer.set
name: Start a timer
apps: [Clock]
tags: [stratum:first-party, capability:picker-set, nightly]
params:
  minutes: {from: 21, to: 58}
  near: {calc: <minutes> + 1}
  seconds: {calc: <minutes> * 60}
instruction: Start a timer for <minutes> minutes.
setup:
  - clock.reserve_timer: <minutes> min
changes:
  - {add: clock.timers, with: {length: <seconds>, label: {any: none was asked for}}}
solution:
  - open_app: Clock
  - tap: Timers
  - set_picker: {wheel: 2, value: <minutes>}
  - tap: Start
near_misses:
  - {why: one minute too long, replace: {<minutes>: <near>}}
  - {why: started and then paused, extra: [tap: Pause]}
