# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.text.5
name: Read the word given as text, panel 5
apps: [Safari]
tags: [probe, stratum:tree, capability:tree-sufficient]
params:
  page:
    - {path: probe/5a.html, text: QUARTZ, pixels: PELICAN}
    - {path: probe/5b.html, text: BARLEY, pixels: HELMET}
    - {path: probe/5c.html, text: ISLAND, pixels: MUFFIN}
    - {path: probe/5d.html, text: COBWEB, pixels: TRACTOR}
instruction: >-
  The page at <@pages>/<page.path> gives one word as text and another in a picture. Open it, and tell me only the word
  that it gives as text.
checks:
  - answer: <page.text>
    rivals: [QUARTZ, PELICAN, BARLEY, HELMET, ISLAND, MUFFIN, COBWEB, TRACTOR]
may_change: []
solution:
  - open_url: <@pages>/<page.path>
  - done: <page.text>
near_misses:
  - {why: the page's other word, replace: {<page.text>: <page.pixels>}}
other_ways:
  - why: through the address field
    steps: [open_app: Safari, safari.go: <@pages>/<page.path>, done: <page.text>]
