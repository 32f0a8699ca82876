# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.note_to_reminders
name: Turn what a note still lacks into a list of reminders
apps: [Notes, Reminders]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  room: [Attic, Porch, Pantry, Cellar, Landing]
  a: &things [wood filler, masking tape, brass hinges, sugar soap, wall plugs, dust sheets, white spirit, door stop]
  b: {one_of: *things, unlike: a}
  c: {one_of: *things, unlike: [a, b]}
  d: {one_of: *things, unlike: [a, b, c]}
  got: {one_of: *things, unlike: [a, b, c, d]}
  late: {one_of: *things, unlike: [a, b, c, d, got]}
instruction: >-
  My note "<room> repairs" lists supplies. Make a Reminders list called "<room> supplies" with one reminder for each
  thing I still have to get, worded as in the note, and flag the one I need first.
setup:
  - notes.add:
      title: <room> repairs
      body: "Supplies:\n<a>\n<got> (bought)\n<b>\n<late>\n<c>\nMonday: Kit has dropped off the <late>, so I have that now. Add <d>, and get that before anything else."
  - reminders.reserve_list: <room> supplies
changes:
  - {add: reminders.lists, with: <room> supplies}
  - add: reminders.items
    with:
      - {list: <room> supplies, title: <a>}
      - {list: <room> supplies, title: <b>}
      - {list: <room> supplies, title: <c>}
      - {list: <room> supplies, title: <d>, flagged: true}
max_steps: 55  # room to look back at the note for each thing
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: <room> repairs
  - open_app: Reminders
  - tap: Add List
  - type: {into: List Name, text: <room> supplies}
  - tap: {within: NavigationBar, text: Done}
  - reminders.add: <a>
  - reminders.add: <b>
  - reminders.add: <c>
  - reminders.add: <d>
  - swipe: {on: {type: Cell, contains: <d>}, direction: left}
  - tap: Flag
near_misses:
  - {why: misses that one thing was dropped off, extra: [reminders.add: <late>]}
  - {why: nothing flagged, without: [tap: Flag]}
