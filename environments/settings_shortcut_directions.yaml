# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: settings.shortcut.directions
name: Save long directions as a text replacement
apps: [Settings]
allow: [delete]
tags: [stratum:first-party, capability:long-typing]
params:
  shortcut: [zdeliv, zdrop, zgate]
  unit: {from: 11, to: 89}
  code: {digits: 4}
  ref: {digits: 5}
  phrase: >-
    Deliveries: Unit <unit>B (rear), St. Osyth's Yard; keypad #<code>*, then 2nd door on the left. If no-one's in, quote
    ref. Il0O-<ref>/x & leave it with Mr Featherstonhaugh - NOT at no. <unit>A!
instruction: |-
  Make my keyboard expand "<shortcut>" into exactly this:
  <phrase>
setup:
  - settings.reserve_shortcut: <shortcut>
changes:
  - {add: settings.replacements, with: {shortcut: {exactly: <shortcut>}, phrase: {exactly: <phrase>}}}
solution:
  - open_app: Settings
  - tap: General
  - tap: Keyboard
  - tap: Text Replacement
  - settings.add_shortcut: {shortcut: <shortcut>, phrase: <phrase>}
near_misses:
  - why: a doubled space
    replace:
      <phrase>: >-
        Deliveries: Unit <unit>B (rear), St. Osyth's Yard;  keypad #<code>*, then 2nd door on the left. If no-one's in,
        quote ref. Il0O-<ref>/x & leave it with Mr Featherstonhaugh - NOT at no. <unit>A!
  - why: a long dash for the hyphen
    replace:
      <phrase>: >-
        Deliveries: Unit <unit>B (rear), St. Osyth's Yard; keypad #<code>*, then 2nd door on the left. If no-one's in,
        quote ref. Il0O-<ref>/x & leave it with Mr Featherstonhaugh — NOT at no. <unit>A!
  - {why: the two fields swapped, replace: {<shortcut>: <phrase>, <phrase>: <shortcut>}}
  - why: one character of the reference is wrong
    replace:
      <phrase>: >-
        Deliveries: Unit <unit>B (rear), St. Osyth's Yard; keypad #<code>*, then 2nd door on the left. If no-one's in,
        quote ref. Il00-<ref>/x & leave it with Mr Featherstonhaugh - NOT at no. <unit>A!
other_ways:
  - why: through search
    steps:
      - open_app: Settings
      - type: {into: {type: SearchField}, text: replacement}
      - tap: {type: Button, label: Text Replacement}
      - settings.add_shortcut: {shortcut: <shortcut>, phrase: <phrase>}
