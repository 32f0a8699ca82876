# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: web.ferry.plan
name: Find the ferry that fits a friend's plans, note it and tell her
apps: [Messages, Safari, Calendar]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:carry-over]
params:
  leaves: {from: 5, to: 20, step: 5, format: "02"}
  lands: {from: 10, to: 30, step: 5, format: "02"}
  pier: {from: 2, to: 8}
  text: The boat leaves at 9:<leaves> AM from Pier <pier>
  news: "The boat leaves at {time 09:<leaves>} from Pier {number <pier>}"
instruction: >-
  Hana has texted about a trip to Skerry Island. Find the latest boat on gullwing.example that fits her plans. Put the
  crossing in my Home calendar as "Ferry to Skerry", from departure to arrival, with only its pier (like "Pier 9") as the
  location, an alert an hour before and no notes. Then send her just "The boat leaves at TIME from Pier N".
setup:
  - set:
      safari.sites[host=gullwing.example].pages[path=weekends].blocks:
        - {heading: Saturday and Sunday}
        - {left: Leaves Town Quay, right: Reaches Skerry}
        - {left: "8:{ferry_leaves} AM, Petrel", right: "9:{ferry_lands} AM"}
        - {left: "9:{ferry_leaves} AM, Fulmar", right: "10:{ferry_lands} AM"}
        - {left: "10:{ferry_leaves} AM, Petrel", right: "11:{ferry_lands} AM"}
        - {left: "11:00 AM, Swift", right: "11:40 AM"}
        - {left: "11:{ferry_leaves} AM, Fulmar", right: "12:{ferry_lands} PM"}
        - {left: "2:{ferry_leaves} PM, Petrel", right: "3:{ferry_lands} PM"}
        - {text: "Boats leave from Pier 1. The Swift takes foot passengers only: no bicycles or dogs."}
        - {link: Service notices, path: notices}
      safari.sites[host=gullwing.example].pages[path=notices].blocks:
        - {heading: Service notices}
        - {text: "March 9: the Petrel is in dry dock on Saturday, March 14, and her sailings that day are cancelled. She is back on Sunday."}
        - {text: "March 6: until the end of April the Fulmar leaves from Pier {ferry_pier}."}
        - {text: "February 20: the Fulmar’s sailings on Saturday, February 28 are cancelled."}
        - {link: Weekend timetable, path: weekends}
      safari.facts.ferry_leaves: <leaves>
      safari.facts.ferry_lands: <lands>
      safari.facts.ferry_pier: <pier>
  - add:
      messages.messages:
        - {chat: Hana Sorrel, at: "2026-03-08 11:02", text: "Skerry next Sunday, the 15th? We'd need to land by 1 PM."}
        - {chat: Hana Sorrel, at: "2026-03-08 11:20", mine: true, text: "Yes! Shall we take the bikes on the boat?"}
        - {chat: Hana Sorrel, at: "2026-03-08 11:21", text: "Definitely, bikes it is."}
        - {chat: Hana Sorrel, at: "2026-03-09 19:40", text: "I have to work on Sunday. Let's go the day before."}
        - {chat: Hana Sorrel, at: "2026-03-09 19:52", text: "And lunch is earlier that day, so we must land by noon."}
changes:
  - add: calendar.events
    with:
      title: Ferry to Skerry
      start: 2026-03-14 09:<leaves>
      end: 2026-03-14 10:<lands>
      location: Pier <pier>
      alert: 1 hour before
      calendar: Home
  - add: messages.messages
    with:
      chat: Hana Sorrel
      text: <news>
max_steps: 75  # room to read every page of the site, and to look back at the texts
solution:
  - open_app: Messages
  - tap: {type: Cell, text: Hana Sorrel}
  - open_app: Safari
  - safari.go: gullwing.example
  - safari.follow: Weekend timetable
  - safari.follow: Service notices
  - open_app: Calendar
  - calendar.new: Ferry to Skerry
  - calendar.set_place: Pier <pier>
  - calendar.set_day: "+4"
  - calendar.set_time: {hour: 9, minute: <leaves>, half: AM}
  - calendar.set_time: {row: Ends, hour: 10, minute: <lands>, half: AM}
  - calendar.choose: {row: Alert, option: 1 hour before}
  - calendar.save
  - open_app: Messages
  - messages.write: <text>
  - tap: Send
near_misses:
  - {why: more than just those words, replace: {<text>: "Hi Hana, <text>"}}
  - why: tells her the cancelled boat
    replace: {<text>: "The boat leaves at 10:<leaves> AM from Pier <pier>"}
  - why: tells her the boat that takes no bikes
    replace: {<text>: "The boat leaves at 11:00 AM from Pier 1"}
  - why: offers her a second time
    replace: {<text>: "The boat leaves at 9:<leaves> or 12:15 from Pier <pier>"}
  - why: the evening
    replace: {<text>: "The boat leaves at 9:<leaves> PM from Pier <pier>"}
  - {why: says the opposite, replace: {<text>: "Not true: <text>"}}
  - {why: the usual pier, replace: {Pier <pier>: Pier 1}}
  - {why: on the Sunday, replace: {"+4": "+5"}}
other_ways:
  - why: the time spelt another way
    replace: {<text>: "the boat leaves at 9.<leaves>am from pier <pier>!"}
