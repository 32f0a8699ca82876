# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: chat.forward.gate_code
name: Forward the message that holds the current code
apps: [Chatterwick]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, capability:context-menu]
params:
  old: {digits: 4}
  code: {digits: 4, unlike: old}
  bins: {digits: 4, unlike: [old, code]}
  next: {digits: 4, unlike: [old, code, bins]}
  shop: {digits: 4, unlike: [old, code, bins, next]}
  to: [{name: Dana Reeves, twin: Dana Reyes}, {name: Mira Lindgren, twin: Mira Lindqvist}]
instruction: >-
  John Tarrant has given out codes for our side gate in various Chatterwick chats. Forward his message with the one that
  works today, 10 March, to Gus Pellow and to <to.name>. Forward it rather than retyping it, and send nothing else.
setup:
  - add:
      chat.messages:
        - {thread: John Tarrant, sender: John Tarrant, at: "2026-02-02 10:00", text: "The side gate code is <old>."}
        - {thread: Quarry Lane, sender: John Tarrant, at: "2026-02-17 09:30",
           text: "New keypad on the side entrance. From today the gate opens with <code>."}
        - {thread: John Tarrant, sender: John Tarrant, at: "2026-03-05 11:20",
           text: "The bin store code is now <bins>."}
        - {thread: John Tarrant, sender: John Tarrant, at: "2026-03-09 16:45",
           text: "Advance notice: from 1 April the side gate code will be <next>."}
        - {thread: Jon Tarrant, sender: Jon Tarrant, at: "2026-03-08 13:05",
           text: "If the shop is shut, our side gate code is <shop>."}
changes:
  - add: chat.sent
    with:
      - {thread: Gus Pellow, forwarded_from: John Tarrant, text: &text "New keypad on the side entrance. From today the gate opens with <code>."}
      - {thread: <to.name>, forwarded_from: John Tarrant, text: *text}
max_steps: 60  # room to read every chat
solution:
  - open_app: Chatterwick
  - tap: {label: CHTNavItemView, nth: 1}
  - type: {into: {type: SearchField}, text: gate, enter: true}
  - tap: {type: Cell, contains: <code>}
  - long_press: {type: Cell, contains: <code>}
  - tap: Forward
  - chat.choose: <to.name>
  - chat.choose: Gus Pellow
  - tap: {label: CHTNavItemView}
near_misses:
  - {why: the old code, replace: {<code>: <old>}}
  - {why: next month's code, replace: {<code>: <next>}}
  - {why: Jon's code, replace: {<code>: <shop>}}
  - {why: to the look-alike, replace: {<to.name>: <to.twin>}}
  - why: retyped
    steps:
      - open_app: Chatterwick
      - chat.open: <to.name>
      - chat.say: From today the gate opens with <code>.
      - back
      - tap: {label: CHTNavItemView, nth: 2}
      - chat.open: Gus Pellow
      - chat.say: From today the gate opens with <code>.
other_ways:
  - why: to one at a time
    without: [chat.choose: Gus Pellow]
    extra: [long_press: {type: Cell, contains: <code>}, tap: Forward, chat.choose: Gus Pellow, tap: {label: CHTNavItemView}]
