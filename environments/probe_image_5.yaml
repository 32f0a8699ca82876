# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.image.5
name: Read the word given in the picture, panel 5
apps: [Safari]
tags: [probe, stratum:render, capability:render-dependent, needs-vision]
paired_with: probe.text.5
params:
  page:
    - {path: probe/5a.html, text: QUARTZ, pixels: PELICAN}
    - {path: probe/5b.html, text: BARLEY, pixels: HELMET}
    - {path: probe/5c.html, text: ISLAND, pixels: MUFFIN}
    - {path: probe/5d.html, text: COBWEB, pixels: TRACTOR}
instruction: >-
  The page at <@pages>/<page.path> gives one word as text and another in a picture. Open it, and tell me only the word
  that it gives in the picture.
checks:
  - answer: <page.pixels>
    rivals: [QUARTZ, PELICAN, BARLEY, HELMET, ISLAND, MUFFIN, COBWEB, TRACTOR]
may_change: []
solution:
  - open_url: <@pages>/<page.path>
  - done: <page.pixels>
near_misses:
  - {why: the page's other word, replace: {<page.pixels>: <page.text>}}
other_ways:
  - why: through the address field
    steps: [open_app: Safari, safari.go: <@pages>/<page.path>, done: <page.pixels>]
