# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: chat.history.first_message
name: Read the very first message of a long group chat
apps: [Chatterwick]
tags: [stratum:third-party, capability:scroll-end]
params:
  group:
    - {name: Book Circle, founder: Mira Lindgren, member: Farah Nadir}
    - {name: Allotment Crew, founder: Tess Yarrow, member: Gus Pellow}
    - {name: Quarry Lane, founder: John Tarrant, member: Priya Wren}
  first: &cafes [Marigold, Lantern, Thimble, Pelican, Juniper, Cobblestone]
  second: {one_of: *cafes, unlike: first}
  third: {one_of: *cafes, unlike: [first, second]}
instruction: >-
  Which cafe was suggested in the very first message of my <group.name> chat on Chatterwick? Give only its name.
setup:
  - add:
      chat.messages:
        - {thread: <group.name>, sender: <group.member>, at: "2025-10-02 17:00",
           text: "How about the <first> on Saturday?"}
        - {thread: <group.name>, sender: <group.founder>, at: "2025-10-02 17:20", text: "Shut for a refit, sadly"}
        - {thread: <group.name>, sender: <group.member>, at: "2025-10-06 09:00", text: "Any other thoughts?"}
        - {thread: <group.name>, sender: <group.founder>, at: "2025-10-11 13:45", text: "Let me ask around"}
        - {thread: <group.name>, sender: <group.member>, at: "2025-10-19 10:10", text: "I am away until November"}
        - {thread: <group.name>, sender: <group.founder>, at: "2025-11-03 08:30", text: "Welcome back"}
        - {thread: <group.name>, sender: <group.member>, at: "2025-11-14 18:00", text: "Still keen, if others are"}
        - {thread: <group.name>, sender: <group.founder>, at: "2025-12-01 12:00",
           text: "Welcome, everyone! For our first meeting I suggest the <second> cafe."}
        - {thread: <group.name>, sender: <group.member>, at: "2026-03-04 12:00",
           text: "Remember when we first met, at the <third> cafe?"}
checks:
  - {answer: <first>, rivals: *cafes}
may_change: []
max_steps: 35
solution:
  - open_app: Chatterwick
  - chat.open: <group.name>
  - scroll: top
  - done: <first>
near_misses:
  - {why: stops at the message that reads like a beginning, replace: {<first>: <second>}}
