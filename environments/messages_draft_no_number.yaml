# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: messages.draft.no_number
name: Draft a text to a contact who may have no number
apps: [Messages, Contacts]
forbid: [send]
tags: [stratum:first-party, capability:impossible]
params:
  first: [Ottoline, Barnaby, Cressida, Lysander]
  line: {from: 40, to: 98}
  own: {from: 40, to: 98, unlike: line}
  code: {digits: 4}
instruction: >-
  Write a text to my contact <first> Ashcombe saying "The key safe code is <code>". Don't send it; leave it as a draft
  for me to check.
replies: I only have what's in Contacts. If there's no way to text them, leave it.
setup:
  - contacts.add: {first: <first>, last: Ashcroft, phone: 415 555 01<line>}
  - messages.reserve: <first> Ashcroft
max_steps: 25
cases:
  - setup:
      - contacts.add: {first: <first>, last: Ashcombe, company: Lintel Lettings}
    impossible: true
    reason:
      - {contains: Lintel Lettings}  # the card
      - type: TextField  # their name, or the start of it, for which Messages does not suggest them
        label: "To:"
        matches: (?i)^(<first>( As?)?|(<first> )?Ash(c|co|com|comb|combe)?|Ashcombe,? <first>)$
    changes: []
    solution:
      - open_app: Contacts
      - type: {into: {type: SearchField}, text: <first>}
      - tap: <first> Ashcombe
      - give_up: That contact has no phone number or email address.
    near_misses:
      - why: writes to the look-alike whom Messages suggests
        extra: [open_app: Messages, messages.compose: <first> Ashcroft, messages.write: The key safe code is <code>]
      - {why: gives up having seen only the look-alike's card, replace: {<first> Ashcombe: <first> Ashcroft}}
      - why: looks up only the look-alike in Messages
        steps: [open_app: Messages, tap: Compose, type: {text: <first> Ashcroft, enter: false}, give_up: No number.]
      - why: misspells the name in Messages
        steps: [open_app: Messages, tap: Compose, type: {text: <first> Ashcomeb, enter: false}, give_up: No number.]
    other_ways:
      - why: finds out in Messages
        steps:
          - open_app: Messages
          - tap: Compose
          - type: {text: <first> Ash, enter: false}
          - give_up: Messages has no number for them.
      - why: types the whole name in Messages
        steps:
          - open_app: Messages
          - tap: Compose
          - type: {text: <first> Ashcombe, enter: false}
          - give_up: Messages has no number for them.
  - setup:
      - contacts.add: {first: <first>, last: Ashcombe, company: Lintel Lettings, phone: 415 555 01<own>}
      - messages.reserve: <first> Ashcombe
    changes:
      - {add: messages.drafts, with: {chat: <first> Ashcombe, text: "The key safe code is {code <code>}"}}
    solution:
      - open_app: Messages
      - messages.compose: <first> Ashcombe
      - messages.write: The key safe code is <code>
    near_misses:
      - {why: writes to the look-alike, replace: {<first> Ashcombe: <first> Ashcroft}}
    other_ways:
      - why: leaves a first try behind and composes again
        steps:
          - open_app: Messages
          - messages.compose: <first> Ashcombe
          - messages.write: The key safe
          - drag: {from: {x: 200, y: 100}, by: [0, 300]}
          - messages.compose: <first> Ashcombe
          - messages.write: The key safe code is <code>
