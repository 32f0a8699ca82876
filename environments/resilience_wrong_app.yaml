# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: resilience.wrong_app
name: Change a setting, starting in the wrong app
apps: [Settings, Calculator]
tags: [stratum:first-party, capability:wrong-start, nightly]
params:
  option: &options
    - {label: Auto-Correction, key: auto_correction}
    - {label: Smart Punctuation, key: smart_punctuation}
    - {label: Auto-Capitalization, key: auto_capitalization}
    - {label: Enable Caps Lock, key: caps_lock}
  other: {one_of: *options, unlike: option}
instruction: Turn off the keyboard option "<option.label>".
setup:
  - settings.borrow_switch: {first: General, second: Keyboard, switch: <option.label>, to: "on", as: was}
start:
  - open_app: Calculator
changes:
  - {change: settings.<option.key>, to: false}
solution:
  - open_app: Settings
  - tap: General
  - tap: Keyboard
  - tap: {type: Switch, label: <option.label>}
near_misses:
  - {why: another option, replace: {<option.label>: <other.label>}}
  - {why: another option as well, extra: [tap: {type: Switch, label: <other.label>}]}
other_ways:
  - why: through search
    steps:
      - open_app: Settings
      - type: {into: {type: SearchField}, text: Keyboard}
      - tap: {type: Button, label: Keyboard}
      - tap: {type: Switch, label: <option.label>}
