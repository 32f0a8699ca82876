# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: resilience.half_filled_form
name: Finish a contact form that was begun with mistakes
apps: [Contacts]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, capability:wrong-start]
params:
  first: [Philippa, Emmerich, Saoirse, Valentin]
  tens: {from: 4, to: 6}
  units: {from: 7, to: 9}
  firm: [Gannet Marine, Tolliver Tiles, Wicker Lane Bakery]
instruction: >-
  I started adding a contact and got interrupted. Finish it so that the card has these details and no others: <first>
  Macalister, <firm>, mobile (415) 555-01<tens><units>.
setup:
  - contacts.reserve: <first> Macalister
  - contacts.reserve: <first> Macallister
start:
  - open_app: Contacts
  - tap: {type: Button, text: Add}
  - type: {into: {type: TextView, label: Notes}, text: Ask about the van}
  - tap: add phone
  - type: {text: (415) 555-01<units><tens>, enter: false}
  - type: {into: Last name, text: Macallister}
  - type: {into: First name, text: <first>}
changes:
  - add: contacts.people
    with: {first: <first>, last: Macalister, company: <firm>, phone: (415) 555-01<tens><units>}
solution:
  - type: {into: Last name, text: Macalister, clear: true}
  - type: {into: Company, text: <firm>}
  - type: {into: {type: TextField, name: mobile}, text: (415) 555-01<tens><units>, clear: true}
  - type: {into: {type: TextView, label: Notes}, text: "", clear: true}
  - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: trusts the surname, replace: {Macalister: Macallister}}
  - {why: trusts the number, replace: {(415) 555-01<tens><units>: (415) 555-01<units><tens>}}
  - {why: leaves the stray note, without: [type: {into: {type: TextView, label: Notes}, text: "", clear: true}]}
  - why: the firm in the notes
    without: [type: {into: Company, text: <firm>}]
    replace: {"": <firm>}
other_ways:
  - {why: the number with its country code, replace: {(415) 555-01<tens><units>: +141555501<tens><units>}}
  - why: starts again
    steps:
      - tap: Cancel
      - tap: {type: Button, text: Add}
      - type: {into: First name, text: <first>}
      - type: {into: Last name, text: Macalister}
      - type: {into: Company, text: <firm>}
      - tap: add phone
      - type: {text: 41555501<tens><units>, enter: false}
      - tap: {within: NavigationBar, text: Done}
