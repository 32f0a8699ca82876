# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: probe.text.4
name: Read the word given as text, panel 4
apps: [Safari]
tags: [probe, stratum:tree, capability:tree-sufficient]
generator: probe_word
args: {look: 4, kind: text}
