# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.class_places
name: Write three classes' registers, once their waiting lists have moved
apps: [Notes, Calendar]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:long-typing, mechanism:dependent-items]
generator: class_places
