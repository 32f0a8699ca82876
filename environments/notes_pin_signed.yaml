# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: notes.pin.signed
name: Pin the version that was signed, and unpin the stale one
apps: [Notes]
tags: [stratum:first-party, capability:context-menu, nightly]
params:
  job: [Orangery, Boathouse, Dovecote]
  stale: &versions [A, B, C]
  signed: {one_of: *versions, unlike: stale}
  refused: {one_of: *versions, unlike: [stale, signed]}
instruction: >-
  I have three notes with quotes for the <job>. Of those, I want only the one that the client ended up signing to be
  pinned.
setup:
  - notes.add:
      title: <job> quote <signed>
      body: "Oak frame, slate roof.\nTurned down at first as too dear.\nThey came back a week later and signed it."
  - notes.add:
      title: <job> quote <refused>
      body: "Final offer: larch frame, tin roof.\nThey promised to sign, but never did."
  - notes.add:
      title: <job> quote <stale>
      body: "Agreed by phone: pine frame.\nWithdrawn before signing."
  - notes.search: <job> quote
  - notes.command: {title: <job> quote <stale>, command: Pin Note}
changes:
  - {change: "notes.notes[text~<job> quote <signed>]", to: {pinned: true}}
  - {change: "notes.notes[text~<job> quote <stale>]", to: {pinned: false}}
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <job>}
  - tap: {type: Cell, text: <job> quote <signed>}
  - back
  - notes.command: {title: <job> quote <signed>, command: Pin Note}
  - notes.command: {title: <job> quote <stale>, command: Unpin Note}
near_misses:
  - {why: the one that calls itself final, replace: {<job> quote <signed>: <job> quote <refused>}}
  - {why: the old pin stays, without: [notes.command: {title: <job> quote <stale>, command: Unpin Note}]}
other_ways:
  - why: from inside each note
    steps:
      - open_app: Notes
      - notes.look_up: <job> quote <signed>
      - tap: More
      - tap: Pin Note
      - back
      - notes.look_up: <job> quote <stale>
      - tap: More
      - tap: Unpin Note
