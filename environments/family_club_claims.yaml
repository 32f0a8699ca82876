# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.club_claims
name: Total a club's receipts, as three apps amend them
apps: [Notes, Chatterwick, Messages, Calculator]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:question, mechanism:amended-facts]
generator: club_claims
