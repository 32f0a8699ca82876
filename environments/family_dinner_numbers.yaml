# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.dinner_numbers
name: Send a caterer the numbers, as guests amend them in three apps
apps: [Mail, Files, Chatterwick, Messages]
allow: [send]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:carry-over, mechanism:amended-facts]
generator: dinner_numbers
