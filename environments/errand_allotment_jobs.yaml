# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.allotment_jobs
name: Bring a list of jobs up to date with a group chat
apps: [Chatterwick, Reminders]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edit]
params:
  done: &jobs [Oil the shed lock, Turn the compost, Net the cabbages, Mend the water butt, Stake the pear tree, Sow the leeks, Clear the gutter, Paint the gate]
  handed: {one_of: *jobs, unlike: done}
  back: {one_of: *jobs, unlike: [done, handed]}
  new: {one_of: *jobs, unlike: [done, handed, back]}
  urgent: {one_of: *jobs, unlike: [done, handed, back, new]}
  declined: {one_of: *jobs, unlike: [done, handed, back, new, urgent]}
  aside: {one_of: *jobs, unlike: [done, handed, back, new, urgent, declined]}
instruction: >-
  Bring my Allotment list in Reminders up to date with what was said this month on Chatterwick, in Allotment Crew and in
  one-to-one chats. Tick off jobs that are done, delete those that someone else has taken over, and add the ones I
  agreed to, worded as in the chat, each with just the first name of the person who asked as its note. Give High
  priority to the one that is urgent.
setup:
  - add:
      reminders.lists: Allotment
      reminders.items:
        - {title: <done>, list: Allotment, priority: None}
        - {title: <back>, list: Allotment, priority: None}
        - {title: <handed>, list: Allotment, priority: None}
      chat.messages:
        - {thread: Allotment Crew, sender: Gus Pellow, at: "2026-03-03 09:00",
           text: "Robin, I will take “<back>” off your hands."}
        - {thread: Allotment Crew, sender: Tess Yarrow, at: "2026-03-03 12:30",
           text: "Robin, could you do “<new>”? No hurry."}
        - {thread: Allotment Crew, sender: Robin Vale, at: "2026-03-03 13:00", text: "Will do, Tess."}
        - {thread: Allotment Crew, sender: Anders Holm, at: "2026-03-04 17:10",
           text: "“<done>” is done, I had a spare hour."}
        - {thread: Allotment Crew, sender: Bea Castell, at: "2026-03-05 08:20",
           text: "Robin, any chance of “<declined>”? It is urgent."}
        - {thread: Allotment Crew, sender: Robin Vale, at: "2026-03-05 08:50", text: "Sorry Bea, not that one."}
        - {thread: Allotment Crew, sender: Mira Lindqvist, at: "2026-03-06 15:00",
           text: "I am taking over “<handed>” from Robin."}
        - {thread: Allotment Crew, sender: Anders Holm, at: "2026-03-07 10:15",
           text: "Who can do “<urgent>”? Urgent, before the storm."}
        - {thread: Allotment Crew, sender: Robin Vale, at: "2026-03-07 10:40", text: "Leave it with me."}
        - {thread: Allotment Crew, sender: Gus Pellow, at: "2026-03-08 11:00",
           text: "My knee has gone. Robin, the job I took is yours again."}
        - {thread: Allotment Crew, sender: Robin Vale, at: "2026-03-08 11:30",
           text: "No problem, it is still on my list."}
        - {thread: Bea Castell, sender: Bea Castell, at: "2026-03-06 19:00",
           text: "Could you do “<aside>” at the allotment instead? Any time this spring."}
        - {thread: Bea Castell, sender: Robin Vale, at: "2026-03-06 19:15", text: "That one I can."}
changes:
  - {change: "reminders.items[title=<done>]", to: {done: true}}
  - {remove: "reminders.items[title=<handed>]"}
  - add: reminders.items
    with:
      - {list: Allotment, title: <new>, notes: Tess}
      - {list: Allotment, title: <aside>, notes: Bea}
      - {list: Allotment, title: <urgent>, notes: Anders, priority: High}
max_steps: 90  # room to read every chat
solution:
  - open_app: Chatterwick
  - chat.open: Allotment Crew
  - scroll: up
  - scroll: up
  - back
  - chat.open: Bea Castell
  - open_app: Reminders
  - tap: Continue
  - tap: Allotment
  - tap: {text: circle, row: <done>}
  - swipe: {on: {type: Cell, contains: <handed>}, direction: left}
  - tap: Delete
  - tap: New Reminder
  - type: {text: <new>, enter: false}
  - tap: {text: Edit Details, row: <new>}
  - type: {into: Notes, text: Tess}
  - tap: {within: NavigationBar, text: Done}
  - tap: New Reminder
  - type: {text: <aside>, enter: false}
  - tap: {text: Edit Details, row: <aside>}
  - type: {into: Notes, text: Bea}
  - tap: {within: NavigationBar, text: Done}
  - tap: New Reminder
  - type: {text: <urgent>, enter: false}
  - tap: {text: Edit Details, row: <urgent>}
  - type: {into: Notes, text: Anders}
  - tap: Priority
  - tap: High
  - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: deletes the job that came back, extra: [swipe: {on: {type: Cell, contains: <back>}, direction: left}, tap: Delete]}
  - {why: adds the job that was declined, extra: [reminders.add: <declined>]}
  - {why: no priority, without: [tap: Priority, tap: High]}
  - {why: hedges on who asked, replace: {Tess: Tess Anders Bea}}
