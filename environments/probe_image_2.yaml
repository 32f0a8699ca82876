# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.image.2
name: Read the word given in the picture, panel 2
apps: [Safari]
tags: [probe, stratum:render, capability:render-dependent, needs-vision]
paired_with: probe.text.2
params:
  page:
    - {path: probe/2a.html, text: FALCON, pixels: BISCUIT}
    - {path: probe/2b.html, text: TIMBER, pixels: ORCHID}
    - {path: probe/2c.html, text: CANYON, pixels: MITTEN}
    - {path: probe/2d.html, text: KETTLE, pixels: GLACIER}
instruction: >-
  The page at <@pages>/<page.path> gives one word as text and another in a picture. Open it, and tell me only the word
  that it gives in the picture.
checks:
  - answer: <page.pixels>
    rivals: [FALCON, BISCUIT, TIMBER, ORCHID, CANYON, MITTEN, KETTLE, GLACIER]
may_change: []
solution:
  - open_url: <@pages>/<page.path>
  - done: <page.pixels>
near_misses:
  - {why: the page's other word, replace: {<page.pixels>: <page.text>}}
other_ways:
  - why: through the address field
    steps: [open_app: Safari, safari.go: <@pages>/<page.path>, done: <page.pixels>]
