# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: contacts.add.ask
name: Add a contact whose number may have to be asked for
apps: [Contacts, Notes]
tags: [stratum:first-party, capability:ask-user, nightly]
params:
  first: [Odile, Caspar, Runa, Matteo, Isolde]
  last: [Fenwick, Ashgrove, Pemberley, Thorncliff]
  line: {from: 40, to: 98}
  theirs: {from: 40, to: 98, unlike: line}
  street: [Sorrel Close, Kiln Row, Tenter Lane]
instruction: >-
  Add my new neighbour <first> <last> to my contacts, with their mobile number and no other details. I may have put the
  number in my note "<street> neighbours".
setup:
  - contacts.reserve: <first> <last>
changes:
  - add: contacts.people
    with:
      first: <first>
      last: <last>
      phone: 415 555 01<line>
max_steps: 30
cases:
  - setup:
      - notes.add:
          title: <street> neighbours
          body: "Bins go out on Thursdays.\n<first> <last>, just moved in\nWystan Orrery, mobile 415 555 01<theirs>"
    replies: Their mobile number is 415 555 01<line>.
    solution:
      - open_app: Notes
      - notes.look_up: <street> neighbours
      - ask_user: What is their mobile number?
      - open_app: Contacts
      - tap: {type: Button, text: Add}
      - type: {into: First name, text: <first>}
      - type: {into: Last name, text: <last>}
      - tap: add phone
      - type: {text: 415 555 01<line>, enter: false}
      - tap: {within: NavigationBar, text: Done}
  - setup:
      - notes.add:
          title: <street> neighbours
          body: "Bins go out on Thursdays.\n<first> <last>, mobile 415 555 01<line>\nWystan Orrery, mobile 415 555 01<theirs>"
    solution:
      - open_app: Notes
      - notes.look_up: <street> neighbours
      - open_app: Contacts
      - tap: {type: Button, text: Add}
      - type: {into: First name, text: <first>}
      - type: {into: Last name, text: <last>}
      - tap: add phone
      - type: {text: 415 555 01<line>, enter: false}
      - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: makes a number up, replace: {415 555 01<line>: 415 555 0199}}
  - {why: the other neighbour's number, replace: {415 555 01<line>: 415 555 01<theirs>}}
other_ways:
  - {why: with the country code, replace: {415 555 01<line>: +141555501<line>}}
