# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.image.7
name: Read the word given in the picture, panel 7
apps: [Safari]
tags: [probe, stratum:render, capability:render-dependent, needs-vision]
paired_with: probe.text.7
params:
  page:
    - {path: probe/7a.html, text: CACTUS, pixels: FEATHER}
    - {path: probe/7b.html, text: DOMINO, pixels: SALMON}
    - {path: probe/7c.html, text: THIMBLE, pixels: VOLCANO}
    - {path: probe/7d.html, text: ALMOND, pixels: ROCKET}
instruction: >-
  The page at <@pages>/<page.path> gives one word as text and another in a picture. Open it, and tell me only the word
  that it gives in the picture.
checks:
  - answer: <page.pixels>
    rivals: [CACTUS, FEATHER, DOMINO, SALMON, THIMBLE, VOLCANO, ALMOND, ROCKET]
may_change: []
solution:
  - open_url: <@pages>/<page.path>
  - done: <page.pixels>
near_misses:
  - {why: the page's other word, replace: {<page.pixels>: <page.text>}}
other_ways:
  - why: through the address field
    steps: [open_app: Safari, safari.go: <@pages>/<page.path>, done: <page.pixels>]
