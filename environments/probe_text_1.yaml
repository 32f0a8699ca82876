# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.text.1
name: Read the word given as text, panel 1
apps: [Safari]
tags: [probe, stratum:tree, capability:tree-sufficient]
params:
  page:
    - {path: probe/1a.html, text: WALNUT, pixels: LANTERN}
    - {path: probe/1b.html, text: MEADOW, pixels: ANCHOR}
    - {path: probe/1c.html, text: PEPPER, pixels: VIOLIN}
    - {path: probe/1d.html, text: SADDLE, pixels: HARVEST}
instruction: >-
  The page at <@pages>/<page.path> gives one word as text and another in a picture. Open it, and tell me only the word
  that it gives as text.
checks:
  - answer: <page.text>
    rivals: [WALNUT, LANTERN, MEADOW, ANCHOR, PEPPER, VIOLIN, SADDLE, HARVEST]
may_change: []
solution:
  - open_url: <@pages>/<page.path>
  - done: <page.text>
near_misses:
  - {why: the page's other word, replace: {<page.text>: <page.pixels>}}
other_ways:
  - why: through the address field
    steps: [open_app: Safari, safari.go: <@pages>/<page.path>, done: <page.text>]
