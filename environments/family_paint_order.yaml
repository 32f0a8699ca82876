# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: family.paint_order
name: Trace the paints for some touch-ups, if they are still sold
apps: [Reminders, Notes, Contacts]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:impossible, mechanism:late-verdict]
generator: paint_order
