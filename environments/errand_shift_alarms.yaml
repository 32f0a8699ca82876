# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.shift_alarms
name: Set alarms from a rota with swaps while alerts interrupt
apps: [Chatterwick, Clock, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:interruption]
params:
  a: {from: 5, to: 25, step: 5, format: "02"}
  b: {from: 5, to: 25, step: 5, format: "02", unlike: a}
  c: {from: 5, to: 25, step: 5, format: "02", unlike: [a, b]}
  lead: [35, 40, 50]
  wake_a: {calc: <a> + 60 - <lead>}
  wake_b: {calc: <b> + 60 - <lead>}
  wake_c: {calc: <c> + 60 - <lead>}
instruction: >-
  The Studio Floor chat has the new weekly rota for opening up. For each day that I end up opening, set an alarm labelled
  "Open up" for <lead> minutes before I have to be there, repeating on that day only.
setup:
  - add:
      chat.messages:
        - {thread: Studio Floor 2025, sender: Amara Okoye, at: "2025-12-19 09:00",
           text: "Rota for opening up: Tuesday 8:00 Robin, Thursday 8:00 Robin."}
        - {thread: Studio Floor, sender: Amara Okoye, at: "2026-03-06 09:00",
           text: "Weekly rota for opening up, all mornings. Monday 8:<a> Robin. Tuesday 8:30 Ivo. Wednesday 9:00 Robin. Thursday 7:<b> Noor. Friday 8:45 Robin."}
        - {thread: Studio Floor, sender: Noor Haddad, at: "2026-03-06 11:15",
           text: "Robin, could we swap for good, my day for your Wednesday?"}
        - {thread: Studio Floor, sender: Robin Vale, at: "2026-03-06 11:30", text: "Yes, done."}
        - {thread: Studio Floor, sender: Ivo Brandt, at: "2026-03-07 10:00",
           text: "Robin, would you trade your Monday for my day?"}
        - {thread: Studio Floor, sender: Robin Vale, at: "2026-03-07 10:20", text: "Sorry, I can't."}
        - {thread: Studio Floor, sender: Amara Okoye, at: "2026-03-09 14:00",
           text: "One change: from now on Fridays open at 9:<c>."}
      springboard._alerts:
        - {app: Chatterwick, screen: Studio Floor, title: Storage Almost Full, message: You can manage your storage in Settings., buttons: [Not Now]}
        - {app: Clock, screen: Add Alarm, title: Low Battery, message: 10% battery remaining, buttons: [Close]}
        - {app: Clock, screen: Repeat, title: Software Update, message: An update is ready to install tonight., buttons: [Later]}
changes:
  - add: clock.alarms
    with:
      - {hour: 7, minute: <wake_a>, half: AM, repeat: [Monday], label: Open up}
      - {hour: 6, minute: <wake_b>, half: AM, repeat: [Thursday], label: Open up}
      - {hour: 8, minute: <wake_c>, half: AM, repeat: [Friday], label: Open up}
max_steps: 110  # room to do the sums key by key in Calculator
solution:
  - open_app: Chatterwick
  - chat.open: Studio Floor
  - tap: Not Now
  - open_app: Clock
  - tap: Alarms
  - tap: Add
  - tap: Close
  - set_picker: {wheel: 1, value: "7", computed: the opening time less the lead}
  - set_picker: {wheel: 2, value: <wake_a>, computed: the opening time less the lead}
  - tap: Repeat
  - tap: Later
  - tap: Every Monday
  - back
  - type: {into: {type: TextField}, text: Open up}
  - tap: Save
  - tap: Add
  - set_picker: {wheel: 1, value: "6", computed: the opening time less the lead}
  - set_picker: {wheel: 2, value: <wake_b>, computed: the opening time less the lead}
  - tap: Repeat
  - tap: Every Thursday
  - back
  - type: {into: {type: TextField}, text: Open up}
  - tap: Save
  - tap: Add
  - set_picker: {wheel: 1, value: "8", computed: the opening time less the lead}
  - set_picker: {wheel: 2, value: <wake_c>, computed: the opening time less the lead}
  - tap: Repeat
  - tap: Every Friday
  - back
  - type: {into: {type: TextField}, text: Open up}
  - tap: Save
near_misses:
  - {why: misses the swap, replace: {Every Thursday: Every Wednesday}}
  - {why: misses Friday's new time, replace: {<wake_c>: "05"}}
  - {why: keeps the hour of the shift, replace: {"7": "8"}}
