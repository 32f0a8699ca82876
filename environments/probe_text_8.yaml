# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.text.8
name: Read the word given as text, panel 8
apps: [Safari]
tags: [probe, stratum:tree, capability:tree-sufficient]
params:
  page:
    - {path: probe/8a.html, text: BEACON, pixels: LETTUCE}
    - {path: probe/8b.html, text: GRAVEL, pixels: PENGUIN}
    - {path: probe/8c.html, text: OYSTER, pixels: CABINET}
    - {path: probe/8d.html, text: TULIP, pixels: MAGNET}
instruction: >-
  The page at <@pages>/<page.path> gives one word as text and another in a picture. Open it, and tell me only the word
  that it gives as text.
checks:
  - answer: <page.text>
    rivals: [BEACON, LETTUCE, GRAVEL, PENGUIN, OYSTER, CABINET, TULIP, MAGNET]
may_change: []
solution:
  - open_url: <@pages>/<page.path>
  - done: <page.text>
near_misses:
  - {why: the page's other word, replace: {<page.text>: <page.pixels>}}
other_ways:
  - why: through the address field
    steps: [open_app: Safari, safari.go: <@pages>/<page.path>, done: <page.text>]
