# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.moving_boxes
name: Tick off what has reached the new flat
apps: [Notes, Reminders]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over, mechanism:dependent-items, nightly]
generator: moving_boxes
