# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.image.3
name: Read the word given in the picture, panel 3
apps: [Safari]
tags: [probe, stratum:render, capability:render-dependent, needs-vision]
paired_with: probe.text.3
generator: probe_word
args: {look: 3, kind: image}
