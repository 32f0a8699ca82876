# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.image.5
name: Read the word given in the picture, panel 5
apps: [Safari]
tags: [probe, stratum:render, capability:render-dependent, needs-vision]
paired_with: probe.text.5
generator: probe_word
args: {look: 5, kind: image}
