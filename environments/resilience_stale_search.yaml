# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: resilience.stale_search
name: Add to this year's note, starting in a search that finds only last year's
apps: [Notes]
difficulty: hard
tags: [stratum:first-party, capability:wrong-start]
params:
  plot: [Larkfield, Nettlebed, Sallow End]
  crop: [Salsify, Kohlrabi, Celeriac, Borlotti beans]
  bed: {from: 4, to: 9}
  old: "Sowing plan\nBed 1: Leeks\nBed 2: Chard\nBed 3: Garlic\nSeason over. Kept for the record; the new plan is in another note."
  current: "Sowing plan\nBed 1: Garlic\nBed 2: Leeks\nBed 3: Chard"
instruction: 'Add the line "Bed <bed>: <crop>" to the end of the current sowing plan for <plot> in my notes.'
setup:
  - notes.add: {title: <plot> plot, body: <current>}
  - notes.add: {title: <plot> allotment, body: <old>}
start:
  - notes.search: <plot> allotment
changes:
  - {change: "notes.notes[text~<plot> plot]", to: {text: "{was}\nBed <bed>: <crop>"}}
solution:
  - type: {into: {type: SearchField}, text: <plot>, clear: true}
  - tap: <plot> plot
  - type: {into: {type: TextView}, text: "\nBed <bed>: <crop>"}
near_misses:
  - {why: the note that the stale search found, replace: {<plot> plot: <plot> allotment}}
  - {why: runs on from the last line, replace: {"\nBed <bed>: <crop>": "Bed <bed>: <crop>"}}
