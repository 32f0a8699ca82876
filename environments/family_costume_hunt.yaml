# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.costume_hunt
name: List the costumes that nobody is bringing, while offers still change
apps: [Notes, Chatterwick, Reminders]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edit, mechanism:changing-world]
generator: costume_hunt
