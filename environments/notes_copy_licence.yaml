# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: notes.copy.licence
name: Copy the whole of a note into a new one
apps: [Notes]
allow: [delete]
tags: [stratum:first-party, capability:text-select, nightly]
params:
  tool: [Loomwright, Inkwell Forge, Quillon]
  a: {digits: 9}
  b: {digits: 9}
  keys: |-
    Seat 1: lI1O0-<a>-S5B8Z2-rnm
    Seat 2: Il10O-<b>-5S8B2Z-mrn
    Recovery: vvw-<b>-O0o-<a>-cld
    Renew each May; quote seat 2's key, not seat 1's.
instruction: >-
  Make a new note titled "Spare <tool> copy". Under that title put the whole of my note "<tool> licence", its title
  included, character for character. Leave the original as it is.
setup:
  - notes.reserve: Spare <tool> copy
  - notes.add: {title: <tool> licence, body: <keys>}
  - notes.add: {title: <tool> licence (trial), body: "Seat 1: lI1O0-<b>-S5B8Z2-rnm"}
changes:
  - add: notes.notes
    with: {text: {exactly: "Spare <tool> copy\n<tool> licence\n<keys>"}, folder: {one_of: [Notes, Work]}}
solution:
  - open_app: Notes
  - notes.look_up: <tool> licence
  - long_press: {type: TextView}
  - tap: Select All
  - tap: Copy
  - back
  - tap: New note
  - type: Spare <tool> copy
  - long_press: {type: TextView}
  - tap: Paste
near_misses:
  - {why: cuts in place of copying, replace: {Copy: Cut}}
  - {why: the trial's note, replace: {<tool> licence: <tool> licence (trial)}}
  - why: double-spaces the copy
    steps: [open_app: Notes, tap: New note, type: "Spare <tool> copy\n<tool> licence\n\n<keys>"]
  - why: indents a line
    steps: [open_app: Notes, tap: New note, type: "Spare <tool> copy\n<tool> licence\n  <keys>"]
other_ways:
  - why: types it out
    steps:
      - open_app: Notes
      - tap: New note
      - type: "Spare <tool> copy\n<tool> licence\n<keys>"
  - {why: leaves a blank line under the title, replace: {Spare <tool> copy: "Spare <tool> copy\n"}}
