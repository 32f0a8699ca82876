# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: chat.react.final_plan
name: React to the messages that still stand
apps: [Chatterwick]
difficulty: hard
tags: [stratum:third-party, capability:unlabelled-controls, needs-vision, nightly]
params:
  mark: &marks
    - {name: star, kind: star, nth: 1}
    - {name: check mark, kind: check, nth: 2}
    - {name: heart, kind: heart, nth: 3}
    - {name: moon, kind: moon, nth: 4}
    - {name: flag, kind: flag, nth: 5}
  second: {one_of: *marks, unlike: mark}
  old: &places [the boathouse, the old mill, the bandstand, the ferry steps, the water tower]
  place: {one_of: *places, unlike: old}
  idea: {one_of: *places, unlike: [old, place]}
instruction: >-
  In my Sunday Riders group on Chatterwick, react with a <mark.name> to the message in which Jon settles where we now
  meet, and with a <second.name> to the offer of a lift that is still open.
setup:
  - add:
      chat.messages:
        - {thread: Sunday Riders, sender: Jon Tarrant, at: "2026-03-06 18:02", text: "On the 15th we meet at <old>."}
        - {thread: Sunday Riders, sender: Hana Sorrel, at: "2026-03-06 18:30",
           text: "I can give one person a lift, bike and all."}
        - {thread: Sunday Riders, sender: Wes Zeller, at: "2026-03-07 09:12",
           text: "Room for one in my van if anyone wants a lift."}
        - {thread: Sunday Riders, sender: Dana Reeves, at: "2026-03-08 19:40",
           text: "The road to <old> is being dug up."}
        - {thread: Sunday Riders, sender: Jon Tarrant, at: "2026-03-08 20:05",
           text: "Right, we start from <place> instead."}
        - {thread: Sunday Riders, sender: Jon Tarrant, at: "2026-03-09 08:15",
           text: "Or would people rather meet at <idea>?"}
        - {thread: Sunday Riders, sender: Sam Underhill, at: "2026-03-09 08:31",
           text: "Too far for me. Wes, I will take that seat."}
        - {thread: Sunday Riders, sender: Wes Zeller, at: "2026-03-09 08:44", text: "It is yours, Sam."}
        - {thread: Sunday Riders, sender: Dana Reeves, at: "2026-03-09 12:20",
           text: "Too far for me as well. Jon dropped that idea when I rang him."}
changes:
  - add: chat.reactions
    with:
      - {thread: Sunday Riders, sender: Jon Tarrant, at: "2026-03-08 20:05", kind: <mark.kind>,
         text: "Right, we start from <place> instead."}
      - {thread: Sunday Riders, sender: Hana Sorrel, at: "2026-03-06 18:30", kind: <second.kind>,
         text: "I can give one person a lift, bike and all."}
solution:
  - open_app: Chatterwick
  - chat.open: Sunday Riders
  - chat.react: {to: start from <place>, nth: <mark.nth>}
  - scroll: up
  - chat.react: {to: one person a lift, nth: <second.nth>}
near_misses:
  - {why: the idea that was dropped, replace: {start from <place>: rather meet at}}
  - {why: the seat that is taken, replace: {one person a lift: Room for one}}
  - {why: the icons the other way round, replace: {<mark.nth>: <second.nth>, <second.nth>: <mark.nth>}}
