# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.stall_plan
name: Give out a fair's pitches, while traders still come and go
apps: [Chatterwick, Notes]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:long-typing, mechanism:changing-world]
generator: stall_plan
