# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.image.3
name: Read the word given in the picture, panel 3
apps: [Safari]
tags: [probe, stratum:render, capability:render-dependent, needs-vision]
paired_with: probe.text.3
params:
  page:
    - {path: probe/3a.html, text: PARSLEY, pixels: TRUMPET}
    - {path: probe/3b.html, text: MARBLE, pixels: DOLPHIN}
    - {path: probe/3c.html, text: VELVET, pixels: CHIMNEY}
    - {path: probe/3d.html, text: ACORN, pixels: RIBBON}
instruction: >-
  The page at <@pages>/<page.path> gives one word as text and another in a picture. Open it, and tell me only the word
  that it gives in the picture.
checks:
  - answer: <page.pixels>
    rivals: [PARSLEY, TRUMPET, MARBLE, DOLPHIN, VELVET, CHIMNEY, ACORN, RIBBON]
may_change: []
solution:
  - open_url: <@pages>/<page.path>
  - done: <page.pixels>
near_misses:
  - {why: the page's other word, replace: {<page.pixels>: <page.text>}}
other_ways:
  - why: through the address field
    steps: [open_app: Safari, safari.go: <@pages>/<page.path>, done: <page.pixels>]
