# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.reunion_date
name: Settle the evening of a dinner, if one suits everyone
apps: [Notes, Calendar]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:impossible, mechanism:late-verdict]
generator: reunion_date
