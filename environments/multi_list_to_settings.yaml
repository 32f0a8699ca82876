# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.list_to_settings
name: Work through a list of settings, and tick off those that were made
apps: [Reminders, Settings]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:hierarchy, nightly]
params:
  list: [Phone tweaks to try, Handset tweaks, Tweaks from Wilf]
  key: &keys
    - {label: Smart Punctuation, key: smart_punctuation}
    - {label: Character Preview, key: character_preview}
    - {label: Enable Caps Lock, key: caps_lock}
  held: {one_of: *keys, unlike: key}
  look: &looks
    - {label: On/Off Labels, key: on_off_labels}
    - {label: Increase Contrast, key: increase_contrast}
    - {label: Reduce Transparency, key: reduce_transparency}
  already: {one_of: *looks, unlike: look}
  asked: {one_of: *looks, unlike: [look, already]}
instruction: >-
  Go through my Reminders list "<list>" and set the phone up as it says, minding my notes there. Tick off each entry whose
  setting ends up as its title asks, and leave any other open.
setup:
  - settings.borrow_switch: {first: General, second: Keyboard, switch: <key.label>, to: "on", as: key}
  - settings.borrow_switch: {first: General, second: Keyboard, switch: <held.label>, to: "on", as: held}
  - settings.borrow_switch: {first: Accessibility, second: Display & Text Size, switch: <look.label>, to: "off", as: look}
  - settings.borrow_switch: {first: Accessibility, second: Display & Text Size, switch: <already.label>, to: "on", as: already}
  - settings.borrow_switch: {first: Accessibility, second: Display & Text Size, switch: <asked.label>, to: <sight.was>, as: asked}
  - settings.borrow_switch: {first: Accessibility, second: Audio & Visual, switch: Mono Audio, to: <mono.was>, as: mono}
  - settings.borrow_switch: {first: Sounds & Haptics, second: Keyboard Feedback, switch: Haptic, to: "off", as: haptic}
  - settings.borrow_switch: {first: Sounds & Haptics, switch: Lock Sound, to: "on", as: lock}
  - reminders.add_list: <list>
  - reminders.add_with_notes: {title: <held.label> off, notes: Only if Mono Audio was on to begin with.}
  - reminders.add: "<key.label> off\n<already.label> on\n<look.label> on\nKeyboard haptics on\nMono Audio on"
  - reminders.add_with_notes: {title: Lock Sound off, notes: Only if <asked.label> was on to begin with.}
cases:  # each condition holds or not, whatever the other does
  - params:
      mono: &holds [{was: "on", holds: "yes", switch: false, done: true}]
      sight: *holds
  - params:
      mono: *holds
      sight: &fails [{was: "off", holds: "", switch: true, done: false}]
  - params: {mono: *fails, sight: *holds}
  - params: {mono: *fails, sight: *fails}
changes:
  - {change: settings.<held.key>, to: <mono.switch>}
  - {change: settings.<key.key>, to: false}
  - {change: settings.<look.key>, to: true}
  - {change: settings.mono_audio, to: true}
  - {change: settings.keyboard_haptic, to: true}
  - {change: settings.lock_sound, to: <sight.switch>}
  - {change: "reminders.items[list=<list>&title=<held.label> off]", to: {done: <mono.done>}}
  - {change: "reminders.items[list=<list>&title=<key.label> off]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<already.label> on]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=<look.label> on]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=Keyboard haptics on]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=Mono Audio on]", to: {done: true}}
  - {change: "reminders.items[list=<list>&title=Lock Sound off]", to: {done: <sight.done>}}
max_steps: 70  # room to look at the conditions before changing anything
solution:
  - open_app: Reminders
  - tap: {type: Cell, text: <list>}
  - open_app: Settings
  - tap: Accessibility
  - tap: Display & Text Size
  - tap: {type: Switch, label: <look.label>}
  - back
  - tap: Audio & Visual
  - set_switch: {target: {label: Mono Audio}, to: "on"}
  - back
  - back
  - tap: General
  - tap: Keyboard
  - tap: {type: Switch, label: <key.label>}
  - {if_given: <mono.holds>, then: [tap: {type: Switch, label: <held.label>}]}
  - back
  - back
  - tap: Sounds & Haptics
  - {if_given: <sight.holds>, then: [tap: {type: Switch, label: Lock Sound}]}
  - tap: Keyboard Feedback
  - tap: {type: Switch, label: Haptic}
  - open_app: Reminders
  - {if_given: <mono.holds>, then: [reminders.tick: <held.label> off]}
  - reminders.tick: <key.label> off
  - reminders.tick: <already.label> on
  - reminders.tick: <look.label> on
  - reminders.tick: Keyboard haptics on
  - reminders.tick: Mono Audio on
  - {if_given: <sight.holds>, then: [reminders.tick: Lock Sound off]}
near_misses:
  - {why: leaves open the entry that was so already, without: [reminders.tick: <already.label> on]}
  - {why: gets the last condition wrong, extra: [open_app: Settings, back, tap: {type: Switch, label: Lock Sound}]}
  - {why: flips the switch that was right already, replace: {<look.label>: <already.label>}}
  - why: gets the first condition wrong
    extra: [open_app: Settings, back, back, tap: General, tap: Keyboard, tap: {type: Switch, label: <held.label>}]
