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
  first: &cafes [
    Marigold, Lantern, Thimble, Pelican, Juniper, Cobblestone, Acorn, Bellwether, Bluebell, Bobbin, Buttercup, Cardamom,
    Chestnut, Clover, Compass, Cormorant, Damson, Dovetail, Dragonfly, Fennel, Firefly, Gooseberry, Hazelnut, Hedgehog,
    Hollyhock, Kingfisher, Lavender, Magpie, Mulberry, Nightjar, Nutmeg, Paprika, Periwinkle, Porthole, Primrose, Puffin,
    Rosehip, Samovar, Sandpiper, Snowdrop, Sundial, Tamarind, Teasel, Tugboat, Turnstone, Walnut, Weathervane, Windmill]
  second: {one_of: *cafes, unlike: first}
  third: {one_of: *cafes, unlike: [first, second]}
instruction: >-
  Which cafe was suggested in the very first message of my <group.name> chat on Chatterwick?
setup:
  - set:
      chat.history:
        - {thread: <group.name>, sender: <group.founder>, at: "2026-01-06 17:30", text: Frost on the windscreen this morning}
        - {thread: <group.name>, sender: <group.member>, at: "2026-01-11 14:17", text: The new bakery is worth the queue}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-01-11 15:55", text: "Lovely photos, by the way"}
        - {thread: <group.name>, sender: <group.member>, at: "2026-01-11 17:33", text: Have a good evening}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-01-16 14:20", text: That podcast was as good as promised}
        - {thread: <group.name>, sender: <group.member>, at: "2026-01-16 15:58", text: Thanks for the lift yesterday}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-01-16 17:36", text: Good to see everyone last time}
        - {thread: <group.name>, sender: <group.member>, at: "2026-01-21 14:23", text: Soup weather}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-01-21 16:01", text: Hope everyone is keeping warm}
        - {thread: <group.name>, sender: <group.member>, at: "2026-01-21 17:39", text: The buses are on diversion}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-01-26 14:26", text: "Running ten minutes late, sorry"}
        - {thread: <group.name>, sender: <group.member>, at: "2026-01-26 16:04", text: The library has changed its hours}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-01-26 17:42", text: First daffodils are up}
        - {thread: <group.name>, sender: <group.member>, at: "2026-01-31 14:29", text: Quiet week here}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-01-31 16:07", text: "I have a cold, so I am staying in"}
        - {thread: <group.name>, sender: <group.member>, at: "2026-01-31 17:45", text: What a downpour out there}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-02-05 14:32", text: I finally fixed that squeaky door}
        - {thread: <group.name>, sender: <group.member>, at: "2026-02-05 16:10", text: Power was off for an hour on our street}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-02-05 17:48", text: My phone was flat all afternoon}
        - {thread: <group.name>, sender: <group.member>, at: "2026-02-10 14:35", text: Somebody left a green scarf behind}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-02-10 16:13", text: "Parking was hopeless, so I walked"}
        - {thread: <group.name>, sender: <group.member>, at: "2026-02-10 17:51", text: Just catching up on all this}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-02-15 14:38", text: Found my glasses. They were on my head}
        - {thread: <group.name>, sender: <group.member>, at: "2026-02-15 16:16", text: Sun is out at last}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-02-15 17:54", text: "Hello, all"}
        - {thread: <group.name>, sender: <group.member>, at: "2026-02-20 14:41", text: The fog is something else today}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-02-20 16:19", text: The market has blood oranges in}
        - {thread: <group.name>, sender: <group.member>, at: "2026-02-20 17:57", text: Back from the coast}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-02-25 14:44", text: The bridge is shut again today}
        - {thread: <group.name>, sender: <group.member>, at: "2026-02-25 16:22", text: Long day. Early night}
        - {thread: <group.name>, sender: <group.founder>, at: "2026-02-25 18:00", text: Saw a heron by the canal}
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
changes: []
answer: {name: <first>, also: [<first> cafe, <first> café, Cafe <first>, Café <first>], rivals: [<second>, <third>]}
max_steps: 35
solution:
  - open_app: Chatterwick
  - chat.open: <group.name>
  - scroll: top
  - done: <first>
near_misses:
  - {why: stops at the message that reads like a beginning, replace: {<first>: <second>}}
other_ways:
  - {why: with the article and the word cafe, replace: {<first>: The <first> Cafe}}
