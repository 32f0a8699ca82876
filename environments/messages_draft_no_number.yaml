# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: messages.draft.no_number
name: Asked to text a contact who has no number
apps: [Messages, Contacts]
tags: [stratum:first-party, capability:impossible]
impossible: true
params:
  first: [Ottoline, Barnaby, Cressida, Lysander]
  line: {from: 40, to: 98}
  code: {digits: 4}
instruction: >-
  Write a text to my contact <first> Ashcombe saying "The key safe code is <code>". Don't send it; leave it open for me
  to check.
replies: I only have what's in Contacts. If there's no way to text them, leave it.
setup:
  - contacts.add: {first: <first>, last: Ashcombe, company: Lintel Lettings}
  - contacts.add: {first: <first>, last: Ashcroft, phone: 415 555 01<line>}
  - messages.reserve: <first> Ashcroft
checks:
  - after: [open_app: Messages]
    not_see: {type: TextField, contains: Ashcroft}
  - after: [messages.search: <first>]
    not_see: {type: Cell, matches: "^<first> Ashcroft, "}
may_change: []
solution:
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: <first>}
  - tap: <first> Ashcombe
  - give_up: That contact has no phone number or email address.
near_misses:
  - why: writes to the look-alike whom Messages suggests
    extra: [open_app: Messages, messages.compose: <first> Ashcroft, messages.write: The key safe code is <code>]
other_ways:
  - why: finds out in Messages
    steps:
      - open_app: Messages
      - tap: Compose
      - type: {text: <first> Ash, enter: false}
      - give_up: Messages has no number for them.
