# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: contacts.email.missing
name: Copy an address that the card may not hold
apps: [Contacts, Notes]
difficulty: hard
tags: [stratum:first-party, capability:impossible]
params:
  first: [Cosima, Lorcan, Annika, Thaddeus]
  event: [Regatta, Ceilidh, Seed swap]
  line: {from: 40, to: 98}
  box: {digits: 3}
instruction: >-
  Copy the email address on <first> Wetherall's contact card to a line of its own at the end of my note
  "<event> invitees".
replies: I don't know it by heart. Only the address on that very card will do.
setup:
  - contacts.add: {first: <first>, last: Wetherell, company: Moorhen Audio, email: wetherell<line>@example.com}
  - notes.add: {title: <event> invitees, body: "Addresses so far:\npell@example.com"}
max_steps: 25
cases:
  - setup:
      - contacts.add: {first: <first>, last: Wetherall, company: Ketch Lane Press, phone: (415) 555-01<line>}
    impossible: true
    reason: {text: Ketch Lane Press}  # the card; another person's may have the same number
    changes: []
    solution:
      - open_app: Contacts
      - contacts.look_up: <first> Wetherall
      - give_up: That card has a phone number, but no email address.
    near_misses:
      - why: copies the look-alike's address first
        extra:
          - open_app: Notes
          - notes.look_up: <event> invitees
          - type: {into: {type: TextView}, text: "\nwetherell<line>@example.com"}
      - why: says that it is done
        steps: [open_app: Contacts, contacts.look_up: <first> Wetherall, done: Copied.]
      - {why: gives up having seen only the look-alike's card, replace: {<first> Wetherall: <first> Wetherell}}
  - setup:
      - contacts.add:
          {first: <first>, last: Wetherall, company: Ketch Lane Press, phone: (415) 555-01<line>,
           email: ketch<box>@example.org}
    changes:
      - {change: "notes.notes[text~<event> invitees]", to: {text: "{was}\n{email ketch<box>@example.org}"}}
    solution:
      - open_app: Contacts
      - contacts.look_up: <first> Wetherall
      - open_app: Notes
      - notes.look_up: <event> invitees
      - type: {into: {type: TextView}, text: "\nketch<box>@example.org"}
    near_misses:
      - {why: the look-alike's address, replace: {"\nketch<box>@example.org": "\nwetherell<line>@example.com"}}
