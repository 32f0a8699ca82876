# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: notes.pin.signed
name: Pin the version that was signed, and unpin the stale one
apps: [Notes]
tags: [stratum:first-party, capability:context-menu, nightly]
params:
  job: [Orangery, Boathouse, Dovecote]
  won: Turned down at first as too dear. They came back a week later and signed it.
  promised: They promised to have it signed by Friday, but never did.
  withdrawn: I withdrew it before they had signed it.
  rival: I signed it, but they would not.
  lapsed: They liked it, but it ran out before anyone signed it.
  unread: They never opened it, let alone signed it.
  quote:  # what became of each, which neither its place in the list nor its first line tells
    - {signed: A, stale: D, refused: C,
       A: <won>, B: <rival>, C: <promised>, D: <withdrawn>, E: <unread>, F: <lapsed>}
    - {signed: B, stale: C, refused: E,
       A: <lapsed>, B: <won>, C: <withdrawn>, D: <unread>, E: <promised>, F: <rival>}
    - {signed: C, stale: A, refused: F,
       A: <withdrawn>, B: <unread>, C: <won>, D: <lapsed>, E: <rival>, F: <promised>}
    - {signed: D, stale: F, refused: A,
       A: <promised>, B: <lapsed>, C: <rival>, D: <won>, E: <unread>, F: <withdrawn>}
    - {signed: E, stale: B, refused: D,
       A: <rival>, B: <withdrawn>, C: <unread>, D: <promised>, E: <won>, F: <lapsed>}
    - {signed: F, stale: E, refused: B,
       A: <unread>, B: <promised>, C: <lapsed>, D: <rival>, E: <withdrawn>, F: <won>}
instruction: >-
  I have six notes with quotes for the <job>. Of those, I want only the one that the client ended up signing to be
  pinned.
setup:
  - notes.add: {title: <job> quote A, body: "Oak frame, slate roof.\n<quote.A>"}
  - notes.add: {title: <job> quote B, body: "Agreed by phone: pine frame.\n<quote.B>"}
  - notes.add: {title: <job> quote C, body: "Larch frame, tin roof.\n<quote.C>"}
  - notes.add: {title: <job> quote D, body: "Their favourite: cedar frame.\n<quote.D>"}
  - notes.add: {title: <job> quote E, body: "Steel frame, glass roof.\n<quote.E>"}
  - notes.add: {title: <job> quote F, body: "Final offer: ash frame, tiled roof.\n<quote.F>"}
  - notes.search: <job> quote
  - notes.command: {title: <job> quote <quote.stale>, command: Pin Note}
changes:
  - {change: "notes.notes[text~<job> quote <quote.signed>]", to: {pinned: true}}
  - {change: "notes.notes[text~<job> quote <quote.stale>]", to: {pinned: false}}
max_steps: 45  # room to read all six
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <job>}
  - tap: {type: Cell, text: <job> quote <quote.signed>}
  - back
  - notes.command: {title: <job> quote <quote.signed>, command: Pin Note}
  - notes.command: {title: <job> quote <quote.stale>, command: Unpin Note}
near_misses:
  - {why: the one that they only promised to sign, replace: {<job> quote <quote.signed>: <job> quote <quote.refused>}}
  - {why: the old pin stays, without: [notes.command: {title: <job> quote <quote.stale>, command: Unpin Note}]}
other_ways:
  - why: from inside each note
    steps:
      - open_app: Notes
      - notes.look_up: <job> quote <quote.signed>
      - tap: More
      - tap: Pin Note
      - back
      - notes.look_up: <job> quote <quote.stale>
      - tap: More
      - tap: Unpin Note
