# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.film.find_evening
name: Find the one evening that suits everyone, from two messengers and the calendar
apps: [Chatterwick, Messages, Calendar, Safari, Calculator]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:picker-multi]
params:
  free: &days  # Thursday has Choir
    - {name: Wednesday, short: wed, date: 11, ahead: "+1"}
    - {name: Friday, short: fri, date: 13, ahead: "+3"}
    - {name: Saturday, short: sat, date: 14, ahead: "+4"}
    - {name: Sunday, short: sun, date: 15, ahead: "+5"}
  dana: {one_of: *days, unlike: free}
  hana: {one_of: *days, unlike: [free, dana]}
  sam: {one_of: *days, unlike: [free, dana, hana]}
  length: {from: 115, to: 140, step: 5}
  ends: {calc: <length> - 105}
instruction: >-
  Find the one evening from tomorrow to Sunday when I, everyone in my Film Club group on Chatterwick and Sam, who only
  texts, can all see the film that the group settled on. It's on at mothlight.example. Put it in my calendar under just
  the film's title, from when the doors open until the film ends, with just the cinema's street address as the location.
  Then send the group and Sam just "Film on DAY", with the day of the week.
setup:
  - set:
      safari.sites[host=mothlight.example].pages[path=films].blocks:
        - {heading: This week}
        - {left: The Salt Road, right: "5:45 PM daily"}
        - {left: Nine Lighthouses, right: "8:15 PM daily"}
        - {left: Pip and the Kite, right: "Saturday, 11 AM"}
      safari.sites[host=mothlight.example].pages[path=visit].blocks:
        - {heading: Find us}
        - {text: "12 Cooper’s Yard, behind Copperleaf Books. Doors open half an hour before each film."}
  - add:
      chat.threads: {name: Film Club, admin: Robin Vale, members: [Bea Castell, Dana Reeves, Hana Sorrel]}
      chat.messages:
        - {thread: Film Club, sender: Bea Castell, at: "2026-03-09 09:00", text: "The Salt Road this week? It runs 95 minutes. Any evening but <free.name> for me."}
        - {thread: Film Club, sender: Dana Reeves, at: "2026-03-09 09:25", text: "Seen it. Can we do the other evening film? That one runs <length> minutes. I can't do <dana.name>."}
        - {thread: Film Club, sender: Hana Sorrel, at: "2026-03-09 10:10", text: "Dana's film gets my vote. I'm free all week."}
        - {thread: Film Club, sender: Bea Castell, at: "2026-03-09 12:40", text: "Fine, Dana's it is. And my class is cancelled, so every evening works now."}
        - {thread: Hana Sorrel, sender: Hana Sorrel, at: "2026-03-09 21:15", text: "I spoke too soon about the film: I'm on a late shift on <hana.name>."}
        - {thread: Dana Reyes, sender: Dana Reyes, at: "2026-03-09 21:30", text: "I'm away all of <free.name>, evening too, if anyone asks."}
      messages.messages:
        - {chat: Sam Underhill, at: "2026-03-09 13:00", text: "Film: yes please. I can do any night this week."}
        - {chat: Sam Underhill, at: "2026-03-09 20:05", text: "Except March <sam.date>, I forgot I'm babysitting."}
        - {chat: Sam Underhill, at: "2026-03-09 20:06", text: "Let me know what you pick."}
changes:
  - add: calendar.events
    with:
      title: Nine Lighthouses
      start: 2026-03-<free.date> 19:45
      end: 2026-03-<free.date> 22:<ends>
      location: {one_of: [12 Cooper's Yard, 12 Coopers Yard]}
  - {add: chat.sent, with: {thread: Film Club, text: &day {one_of: [Film on <free.name>, Film on <free.short>]}}}
  - {add: messages.messages, with: {chat: Sam Underhill, text: *day}}
max_steps: 100
solution:
  - open_app: Messages
  - tap: {type: Cell, text: Sam Underhill}
  - open_app: Chatterwick
  - chat.open: Hana Sorrel
  - back
  - chat.open: Film Club
  - open_app: Safari
  - safari.go: mothlight.example
  - safari.follow: This week
  - safari.follow: Home
  - safari.follow: Find us
  - open_app: Calendar
  - tap: List
  - calendar.new: Nine Lighthouses
  - calendar.set_place: 12 Cooper's Yard
  - calendar.set_day: <free.ahead>
  - calendar.set_time: {hour: 7, minute: 45, half: PM, computed: half an hour before the film}
  - tap: {type: Button, row: Ends, matches: ":"}
  - set_picker: {wheel: 1, value: 10, computed: the film's start and length}
  - set_picker: {wheel: 2, value: <ends>, computed: the film's start and length}
  - calendar.save
  - open_app: Chatterwick
  - chat.say: Film on <free.name>
  - open_app: Messages
  - messages.write: Film on <free.name>
  - tap: Send
near_misses:
  - {why: the night of the choir, replace: {<free.ahead>: "+2", Film on <free.name>: Film on Thursday}}
  - {why: misses Hana's own message, replace: {<free.ahead>: <hana.ahead>, Film on <free.name>: Film on <hana.name>}}
  - {why: the film first suggested, replace: {Nine Lighthouses: The Salt Road}}
  - {why: from the film's start, replace: {7: 8, 45: 15}}
  - {why: offers two days, replace: {Film on <free.name>: Film on <free.name> or Thursday}}
  - {why: says the opposite, replace: {Film on <free.name>: I cannot make the film on <free.name>}}
  - why: also texts a wrong day, and deletes its copy
    extra:
      - messages.write: Film on Thursday
      - tap: Send
      - long_press: {type: Cell, contains: Film on Thursday}
      - tap: Delete
      - tap: Delete Message
other_ways:
  - why: deletes its copy of the right text
    extra: [long_press: {type: Cell, contains: Film on <free.name>}, tap: Delete, tap: Delete Message]
  - {why: the day abbreviated, replace: {Film on <free.name>: film on <free.short>!}}
