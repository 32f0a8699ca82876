id: every.verb
name: Use every verb once
apps: [Notes, Clock, Settings, Safari]
instruction: Write a note, dial a timer, dim the screen, then open https://example.com and say what it is called.
replies: Write "anchor chain".
may_change: ["notes.notes[+]", settings.brightness]
checks:
  - {state: notes.notes, has: {text: chain, pinned: true}}
  - {state: clock._dial, is: {minutes: 7, seconds: 5}}
  - {state: settings.brightness, is: 30}
  - {kind: app_state, app: com.apple.mobilenotes, value: background}
  - answer: Example Domain
solution:
  - ask_user: What should the note say?
  - open_app: Notes
  - tap: New note
  - type: {into: {type: TextView}, text: anchor chain, clear: true}
  - double_tap: {type: TextView, at: [20, 24]}
  - tap: Cut
  - type: {text: "x\b", enter: false}
  - type: {text: chain, clear: true, enter: false}
  - back
  - tap: {type: Cell, label: Notes}
  - swipe: {on: chain, direction: left}
  - tap: {x: 200, y: 700}
  - long_press: chain
  - tap: Pin Note
  - edge_swipe: left
  - home
  - open_app: Clock
  - tap: Timers
  - set_picker: {wheel: 2, value: 7}
  - drag: {from: {type: PickerWheel, nth: 3}, by: [0, -90]}
  - open_app: Settings
  - scroll: down
  - tap: Display & Brightness
  - set_picker: {on: {type: Slider}, value: 30}
  - wait: 1
  - open_url: https://example.com
  - done: Example Domain
