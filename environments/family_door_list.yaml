# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.door_list
name: List who is coming, while replies still arrive
apps: [Chatterwick, Notes]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:long-typing, mechanism:changing-world, nightly]
generator: door_list
