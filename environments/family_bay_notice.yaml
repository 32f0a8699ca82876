# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.bay_notice
name: Get a notice to some drivers, though some copies are not delivered
apps: [Notes, Chatterwick, Messages]
allow: [send]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:context-menu, mechanism:failed-action, nightly]
generator: bay_notice
