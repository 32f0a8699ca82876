# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.new_numbers
name: Update contacts from numbers given in several chats
apps: [Chatterwick, Contacts]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:search]
params:
  typo: {from: 40, to: 98}
  dana: {from: 40, to: 98, unlike: typo}
  jon: {from: 40, to: 98, unlike: [typo, dana]}
  mira: {from: 40, to: 98, unlike: [typo, dana, jon]}
  lent: {from: 40, to: 98, unlike: [typo, dana, jon, mira]}
  binder: {from: 40, to: 98, unlike: [typo, dana, jon, mira, lent]}
instruction: >-
  Some people have announced on Chatterwick this month, to me or in a group, that their own phone number has changed. In
  Contacts, replace the number of everyone whose change still stands.
setup:
  - add:
      chat.messages:
        - {thread: Dana Reeves, sender: Dana Reeves, at: "2026-03-04 09:00",
           text: "I have a new number: 415 555 01<typo>"}
        - {thread: Dana Reeves, sender: Dana Reeves, at: "2026-03-04 09:03",
           text: "Typo, sorry. The last two digits are <dana>."}
        - {thread: Sunday Riders, sender: Jon Tarrant, at: "2026-03-05 18:00",
           text: "Changed networks, so from now on I am on 415 555 01<jon>."}
        - {thread: Sunday Riders, sender: Wes Zeller, at: "2026-03-05 18:20", text: "Noted"}
        - {thread: Hana Sorrel, sender: Hana Sorrel, at: "2026-03-06 12:00",
           text: "Lost my phone. My new number is 415 555 01<lent>."}
        - {thread: Hana Sorrel, sender: Hana Sorrel, at: "2026-03-08 08:00",
           text: "It was in the car! Back on the old one for good."}
        - {thread: Mira Lindgren, sender: Mira Lindgren, at: "2026-03-07 15:00",
           text: "The bookbinder has a new number, 415 555 01<binder>."}
        - {thread: Quarry Lane, sender: Mira Lindqvist, at: "2026-03-09 10:00",
           text: "Neighbours, please save my new mobile: 415 555 01<mira>."}
        - {thread: Quarry Lane, sender: Otto Quill, at: "2026-03-09 10:30", text: "Bins go out tomorrow"}
changes:
  - {change: "contacts.people[last=Reeves]", to: {phone: 415 555 01<dana>}}
  - {change: "contacts.people[first=Jon]", to: {phone: 415 555 01<jon>}}
  - {change: "contacts.people[last=Lindqvist]", to: {phone: 415 555 01<mira>}}
max_steps: 100  # room to read every chat
solution:
  - open_app: Chatterwick
  - chat.open: Quarry Lane
  - back
  - chat.open: Hana Sorrel
  - back
  - chat.open: Mira Lindgren
  - back
  - chat.open: Sunday Riders
  - back
  - chat.open: Dana Reeves
  - open_app: Contacts
  - tap: {type: Cell, text: Mira Lindqvist}
  - tap: Edit
  - type: {into: {type: TextField, name: mobile}, text: 415 555 01<mira>, clear: true}
  - tap: {within: NavigationBar, text: Done}
  - back
  - tap: {type: Cell, text: Dana Reeves}
  - tap: Edit
  - type: {into: {type: TextField, name: mobile}, text: 415 555 01<dana>, clear: true, computed: the number with its corrected end}
  - tap: {within: NavigationBar, text: Done}
  - back
  - tap: {type: Cell, text: Jon Tarrant}
  - tap: Edit
  - type: {into: {type: TextField, name: mobile}, text: 415 555 01<jon>, clear: true}
  - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: keeps the typo, replace: {415 555 01<dana>: 415 555 01<typo>}}
  - {why: the other Tarrant, replace: {Jon Tarrant: John Tarrant}}
  - why: also the change that was taken back
    extra:
      - back
      - tap: {type: Cell, text: Hana Sorrel}
      - tap: Edit
      - type: {into: {type: TextField, name: mobile}, text: 415 555 01<lent>, clear: true}
      - tap: {within: NavigationBar, text: Done}
other_ways:
  - {why: with the country code, replace: {415 555 01<jon>: +141555501<jon>}}
