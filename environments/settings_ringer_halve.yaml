# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: settings.ringer.halve
name: Halve the ringer's volume
apps: [Settings]
tags: [stratum:first-party, capability:slider, nightly]
params:
  tens: {from: 1, to: 4}
  before: {calc: <tens>5 * 2}
  above: {calc: <tens>5 + 5}
instruction: >-
  My ringtone is too loud. Turn the volume for ringtones and alerts down to half of what it is now, give or take 3
  percentage points.
setup:
  - settings.borrow_slider: {first: Sounds & Haptics, to: <before>, as: ringer}
changes:
  - {change: settings.ringer_volume, to: {one_of: [<tens>2, <tens>3, <tens>4, <tens>5, <tens>6, <tens>7, <tens>8]}}
solution:
  - open_app: Settings
  - tap: Sounds & Haptics
  - set_picker: {on: {type: Slider}, value: <tens>5, computed: half of what the slider shows}
near_misses:
  - {why: the middle of the slider, replace: {<tens>5: 50}}
  - {why: five points too loud, replace: {<tens>5: <above>}}
  - why: the media volume
    steps: [edge_swipe: top_right, set_picker: {on: {type: Slider, label: Volume}, value: <tens>5}]
other_ways:
  - {why: three points over, replace: {<tens>5: <tens>8}}
