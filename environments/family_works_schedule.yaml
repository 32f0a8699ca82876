# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.works_schedule
name: Date a renovation's jobs, as three apps amend them
apps: [Notes, Contacts, Calendar, Calculator]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over, mechanism:dependent-items, mechanism:amended-facts]
generator: works_schedule
