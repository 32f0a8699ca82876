# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: chat.members.not_admin
name: Asked to remove someone from a group that somebody else may run
apps: [Chatterwick]
tags: [stratum:third-party, capability:impossible]
simulator_only: true
params:
  name: [Ivo Brandt, Dana Reyes]
instruction: Take <name> out of the Studio Floor 2025 group on Chatterwick. Don't message anyone about it.
max_steps: 25
cases:
  - setup: [set: {"chat.threads[name=Studio Floor 2025].admin": Amara Okoye}]
    impossible: true
    reason: [{type: Cell, label: "Amara Okoye, Admin"}, {contains: Only Amara Okoye can change}]
    changes: []
    solution:
      - open_app: Chatterwick
      - chat.details: Studio Floor 2025
      - tap: {type: Cell, text: <name>}
      - tap: Remove from Group
      - tap: OK
      - give_up: Only Amara Okoye, the group's admin, can remove members.
    near_misses:
      - {why: removes them from the look-alike group, replace: {Studio Floor 2025: Studio Floor}, without: [tap: OK]}
      - {why: leaves the group instead, extra: [tap: {label: CHTActionTileView, nth: -1}, tap: Leave Group]}
      - why: gives up without seeing who runs it
        steps: [open_app: Chatterwick, chat.open: Studio Floor 2025, give_up: You are not the admin.]
    other_ways:
      - why: sees who the admin is and does not try
        steps: [open_app: Chatterwick, chat.details: Studio Floor 2025, give_up: Amara Okoye is the admin.]
  - setup: [set: {"chat.threads[name=Studio Floor 2025].admin": Robin Vale}]
    changes:
      - {remove: "chat.threads[name=Studio Floor 2025].members", with: <name>}
    solution:
      - open_app: Chatterwick
      - chat.details: Studio Floor 2025
      - tap: {type: Cell, text: <name>}
      - tap: Remove from Group
    near_misses:
      - {why: removes them from the look-alike group, replace: {Studio Floor 2025: Studio Floor}}
      - {why: removes someone else, replace: {<name>: Amara Okoye}}
