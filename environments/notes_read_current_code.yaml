# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: notes.read.current_code
name: Follow a door code through three notes
apps: [Notes]
difficulty: hard
tags: [stratum:first-party, capability:question]
params:
  place: [Tallow Court, Osier Wharf, Verger House]
  shed: {from: 1000, to: 2999}
  bins: {from: 3000, to: 4999}
  new_shed: {from: 5000, to: 6499}
  new_bins: {from: 6500, to: 7999}
  proposed: {from: 8000, to: 9999}
instruction: >-
  Going by my notes about <place>, what is the code for the bike shed there now?
setup:
  - notes.add:
      title: <place> caretaker
      body: "Chat on 20 November 2025.\nThe two outdoor keypads were refitted the wrong way round today, so each now opens with the code that the other had. They are staying that way.\nThe idea of one code for both, <proposed>, was dropped."
  - notes.add:
      title: <place> meeting
      body: "Held on 3 October 2025.\nFrom today the bike shed is <new_shed> and the bin store is <new_bins>.\nProposed for December: <proposed> for both."
  - notes.add:
      title: <place> codes
      body: "As of 12 June 2025.\nOutdoor keypads:\nBike shed <shed>\nBin store <bins>"
answer: {code: <new_bins>, rivals: [<shed>, <bins>, <new_shed>, <proposed>]}
changes: []
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <place>}
  - tap: <place> codes
  - back
  - tap: <place> meeting
  - back
  - tap: <place> caretaker
  - done: <new_bins>
near_misses:
  - {why: misses the swap, replace: {<new_bins>: <new_shed>}}
  - {why: swaps the old codes, replace: {<new_bins>: <bins>}}
