# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.giving_total
name: Total the gifts that an employer will match
apps: [Mail, Files, Calculator]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:question, mechanism:look-alikes, needs-vision]
generator: giving_total
