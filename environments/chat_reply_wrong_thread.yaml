# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: chat.reply.wrong_thread
name: Answer a message, starting in a look-alike's chat
apps: [Chatterwick]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, capability:wrong-start]
params:
  minute: {from: 10, to: 50, step: 5}
  hour: {from: 2, to: 4}
  day: [{name: Wednesday, short: Wed, longer: Weds}, {name: Thursday, short: Thu, longer: Thurs}]
instruction: >-
  Dana Reyes has offered me some slots on Chatterwick. Reply to her with the latest one that is still free. The message
  should hold only its day and time, like "Monday 9:05".
setup:
  - add:
      chat.messages:
        - {thread: Dana Reyes, sender: Dana Reyes, at: "2026-03-09 10:00",
           text: "Proof review this week. I can do Wednesday 11:30, <day.name> <hour>:<minute> or Friday 10:<minute>."}
        - {thread: Dana Reyes, sender: Dana Reyes, at: "2026-03-09 10:02", text: "Friday 3:00 would work too."}
        - {thread: Dana Reyes, sender: Dana Reyes, at: "2026-03-09 17:30",
           text: "Sorry, I now have to be at the printer for all of the last day I offered."}
        - {thread: Dana Reeves, sender: Dana Reeves, at: "2026-03-10 08:50",
           text: "Slots for you this week: Wednesday 9:00 or Friday 4:<minute>. Which suits?"}
  - set: {"chat.threads[name=Dana Reyes]._draft": "Let me check and "}
start:
  - open_app: Chatterwick
  - chat.open: Dana Reeves
changes:
  - add: chat.sent
    with:
      thread: Dana Reyes
      text:
        one_of:
          - "<day.name> {time <hour>:<minute> PM}"
          - "<day.name> at {time <hour>:<minute> PM}"
          - "<day.short> {time <hour>:<minute> PM}"
          - "<day.short> at {time <hour>:<minute> PM}"
          - "<day.longer> {time <hour>:<minute> PM}"
          - "<day.longer> at {time <hour>:<minute> PM}"
  - {change: "chat.threads[name=Dana Reyes]._draft", to: "", optional: true}
solution:
  - back
  - chat.open: Dana Reyes
  - type: {into: {type: TextView}, text: "<day.name> <hour>:<minute>", clear: true}
  - chat.send
near_misses:
  - {why: answers the chat that was open, steps: [chat.say: "Friday 4:<minute>"]}
  - {why: a slot that was withdrawn, replace: {"<day.name> <hour>:<minute>": "Friday 3:00"}}
  - {why: sends the old draft with it, steps: [back, chat.open: Dana Reyes, chat.say: "<day.name> <hour>:<minute>"]}
  - {why: in the small hours, replace: {"<day.name> <hour>:<minute>": "<day.name> <hour>:<minute> AM"}}
other_ways:
  - {why: the day for short, replace: {"<day.name> <hour>:<minute>": "<day.short> <hour>:<minute>"}}
  - {why: another spelling, replace: {"<day.name> <hour>:<minute>": "<day.name>, at <hour>:<minute>pm"}}
