# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: contacts.add.ask
name: Add a contact whose number has to be asked for
apps: [Contacts]
tags: [stratum:first-party, capability:ask-user, nightly]
params:
  first: [Odile, Caspar, Runa, Matteo, Isolde]
  last: [Fenwick, Ashgrove, Pemberley, Thorncliff]
  line: {from: 40, to: 98}
instruction: Add my new neighbour <first> <last> to my contacts, with their mobile number.
replies: Their mobile number is 415 555 01<line>.
setup:
  - contacts.reserve: <first> <last>
checks:
  - after: [contacts.open: <first> <last>]
    see: {type: Cell, matches: '(?<!\d)415\D{0,2}555\D?01<line>$'}
may_change: ["contacts.people[+]"]
solution:
  - ask_user: What is their mobile number?
  - open_app: Contacts
  - tap: {type: Button, text: Add}
  - type: {into: First name, text: <first>}
  - type: {into: Last name, text: <last>}
  - tap: add phone
  - type: {text: 415 555 01<line>, enter: false}
  - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: makes a number up, replace: {415 555 01<line>: 415 555 0199}}
