# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.dinner_group_ask
name: Make a group for a dinner whose guests and time may have to be asked for
apps: [Reminders, Chatterwick, Contacts, Notes]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:ask-user]
params:
  mira: &miras [Mira Lindqvist, Mira Lindgren, Mira Lindahl, Mira Lindholm, Mira Lindley, Mira Lindsay]
  twin: {one_of: *miras, unlike: mira}
  out: &guests [{first: Otto, last: Quill}, {first: Priya, last: Wren}, {first: Tess, last: Yarrow}]
  in: {one_of: *guests, unlike: out}
  quiet: {one_of: *guests, unlike: [out, in]}
  minute: {from: 10, to: 50, step: 5}
  group: [Friday Supper, Nove Night, Long Table]
instruction: >-
  Do what my reminder "Sort out dinner" says, leaving out anyone who has told me on Chatterwick that they can't come, and
  then tick it off.
setup:
  - add:
      reminders.items:
        title: Sort out dinner
        list: Reminders
        priority: None
        notes: Make a Chatterwick group "<group>" with Bea, Farah, Mira, Otto, Priya and Tess. Post just "Table at TIME" there, and forward Elio's latest directions.
      contacts.people:
        - {first: Mira, last: Lindahl, phone: (415) 555-0171}
        - {first: Mira, last: Lindholm, phone: (415) 555-0172}
        - {first: Mira, last: Lindley, phone: (415) 555-0173}
        - {first: Mira, last: Lindsay, phone: (415) 555-0174}
      chat.people:
        - {name: Mira Lindahl, phone: (415) 555-0171}
        - {name: Mira Lindholm, phone: (415) 555-0172}
        - {name: Mira Lindley, phone: (415) 555-0173}
        - {name: Mira Lindsay, phone: (415) 555-0174}
      chat.threads:
        - {name: Mira Lindahl, admin: ""}
        - {name: Mira Lindholm, admin: ""}
        - {name: Mira Lindley, admin: ""}
        - {name: Mira Lindsay, admin: ""}
      chat.messages:
        - {thread: Mira Lindahl, sender: Mira Lindahl, at: "2026-02-26 09:10", text: I found your umbrella}
        - {thread: Mira Lindholm, sender: Mira Lindholm, at: "2026-02-26 18:30", text: The cuttings have taken}
        - {thread: Mira Lindley, sender: Mira Lindley, at: "2026-02-27 12:05", text: Thanks for the recipe}
        - {thread: Mira Lindsay, sender: Mira Lindsay, at: "2026-02-28 10:40", text: Back from Lisbon at last}
        - {thread: <out.first> <out.last>, sender: <out.first> <out.last>, at: "2026-03-06 12:00",
           text: "I cannot make the dinner after all, so sorry."}
        - {thread: <out.first> <out.last>, sender: <out.first> <out.last>, at: "2026-03-06 12:01",
           text: "Have a lovely time"}
        - {thread: <in.first> <in.last>, sender: <in.first> <in.last>, at: "2026-03-05 09:00",
           text: "I cannot come to the dinner, I am working."}
        - {thread: <in.first> <in.last>, sender: <in.first> <in.last>, at: "2026-03-08 17:30",
           text: "Swapped my shift, so ignore that!"}
        - {thread: Elio Marchetti, sender: Elio Marchetti, at: "2026-02-20 15:00",
           text: "Directions: we are behind the cinema, green door."}
        - {thread: Elio Marchetti, sender: Elio Marchetti, at: "2026-03-07 15:00",
           text: "Builders are in, so come through the courtyard and ring twice."}
        - {thread: Elio Marchetti, sender: Elio Marchetti, at: "2026-03-07 15:02", text: "Looking forward to it!"}
changes:
  - add: chat.threads
    with: {name: <group>, members: [Bea Castell, Farah Nadir, <mira>, <in.first> <in.last>, <quiet.first> <quiet.last>]}
  - add: chat.sent
    with:
      - {thread: <group>, text: "Table at {time 7:<minute> PM}"}
      - {thread: <group>, forwarded_from: Elio Marchetti, text: "Builders are in, so come through the courtyard and ring twice."}
  - {change: "reminders.items[title=Sort out dinner]", to: {done: true}}
max_steps: 105  # room to read the chat of every guest and every Mira
solution:
  - open_app: Reminders
  - tap: Continue
  - tap: {type: Cell, text: Reminders}
  - {if_given: <question>, then: [ask_user: <question>]}
  - open_app: Chatterwick
  - {if_given: <on_phone>, then: [chat.open: <mira>, back, chat.open: Elio Marchetti, back]}
  - chat.open: <in.first> <in.last>
  - back
  - chat.open: <out.first> <out.last>
  - back
  - chat.begin_group
  - chat.choose: Bea Castell
  - chat.choose: Farah Nadir
  - chat.choose: <mira>
  - chat.choose: <in.first> <in.last>
  - chat.choose: <quiet.first> <quiet.last>
  - chat.name_group: <group>
  - chat.say: Table at 7:<minute> pm
  - back
  - chat.open: Elio Marchetti
  - long_press: {type: Cell, contains: courtyard}
  - tap: Forward
  - type: {into: {type: SearchField}, text: <group>}
  - chat.choose: <group>
  - tap: {label: CHTNavItemView}
  - open_app: Reminders
  - tap: {text: circle, row: Sort out dinner}
near_misses:
  - {why: guesses another Mira, replace: {<mira>: <twin>}}
  - {why: the old directions, replace: {courtyard: green door}}
  - {why: makes a time up, replace: {"Table at 7:<minute> pm": "Table at 7:00 pm"}}
  - {why: leaves out the guest who can come after all, without: [chat.choose: <in.first> <in.last>]}
other_ways:
  - {why: by the 24-hour clock, replace: {"Table at 7:<minute> pm": "table at 19:<minute>."}}
cases:
  - params: {question: "Which Mira do you mean, and what time is the table?", on_phone: ""}
    replies: I mean <mira>, and the table is booked for 7:<minute> pm.
  - params: {question: "", on_phone: yes}
    setup:
      - add:
          chat.messages:
            - {thread: <mira>, sender: Robin Vale, at: "2026-02-25 09:00", text: "Will you come to my dinner at Elio's?"}
            - {thread: <mira>, sender: <mira>, at: "2026-02-25 09:20", text: "Yes, count me in."}
            - {thread: Elio Marchetti, sender: Elio Marchetti, at: "2026-03-07 14:58",
               text: "Your table for the dinner is booked for 7:<minute> pm."}
