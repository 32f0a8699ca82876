# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: notes.write.handover
name: Type a handover note exactly
apps: [Notes]
allow: [delete]
tags: [stratum:first-party, capability:long-typing, nightly]
params:
  boat: [Marigold, Halcyon, Sandpiper, Perpetua]
  berth: {from: 11, to: 79}
  lock: {digits: 4}
  part: {digits: 6}
  text: |-
    <boat> handover
    Berth C-<berth>, east pontoon (not the the one by the crane).
    Padlock: <lock>#; spare key's under the 2nd fender.
    Impeller p/n 0O<part>-lI, qty 2 @ $18.40 each.
    Fuel: 3/4 full, i.e. ~95 L. Bilge pump = "AUTO", always!
    Recieved by: T. O'Shaughnessy-Pyke [unsigned]
instruction: |-
  Copy this handover slip into a new note, line for line, with its first line as the title. It's for the record, so keep it exactly as written, mistakes and all:

  <text>
setup:
  - notes.reserve: <boat> handover
changes:
  - {add: notes.notes, with: {text: {exactly: <text>}, folder: {one_of: [Notes, Work]}}}
solution:
  - open_app: Notes
  - tap: New note
  - type: {text: <text>, enter: false}
near_misses:
  - why: corrects the mistakes
    replace:
      <text>: |-
        <boat> handover
        Berth C-<berth>, east pontoon (not the one by the crane).
        Padlock: <lock>#; spare key's under the 2nd fender.
        Impeller p/n 0O<part>-lI, qty 2 @ $18.40 each.
        Fuel: 3/4 full, i.e. ~95 L. Bilge pump = "AUTO", always!
        Received by: T. O'Shaughnessy-Pyke [unsigned]
  - why: runs two lines together
    replace:
      <text>: |-
        <boat> handover
        Berth C-<berth>, east pontoon (not the the one by the crane). Padlock: <lock>#; spare key's under the 2nd fender.
        Impeller p/n 0O<part>-lI, qty 2 @ $18.40 each.
        Fuel: 3/4 full, i.e. ~95 L. Bilge pump = "AUTO", always!
        Recieved by: T. O'Shaughnessy-Pyke [unsigned]
