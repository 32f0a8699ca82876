# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.fair_to_contacts
name: Put people from a note into Contacts without making a duplicate
apps: [Notes, Contacts]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:form, nightly]
params:
  fair: [Print fair, Wool fair, Clay fair]
  a: &names [Idris, Maelle, Corentin, Solveig, Ansel, Zuleika]
  b: {one_of: *names, unlike: a}
  c: {one_of: *names, unlike: [a, b]}
  wrong: {from: 40, to: 49}
  pa: {from: 50, to: 59}
  pb: {from: 60, to: 69}
  pc: {from: 70, to: 79}
  old: {from: 80, to: 89}
instruction: >-
  Get the people in my note "<fair> cards" into Contacts, each with just company, mobile and email. If someone is there
  already, don't make a second card: bring theirs up to date, replacing whatever has changed.
setup:
  - contacts.reserve: <a> Dunwoody
  - contacts.reserve: <c> Ravensworth
  - contacts.add: {first: <b>, last: Pettigrew, company: Alder Optics, phone: (415) 555-01<old>}
  - contacts.add: {first: <c>, last: Ravenscroft, company: Everly Print}
  - notes.add:
      title: <fair> cards
      body: "<a> Dunwoody, Cobalt Dairy\n(415) 555-01<wrong>, dunwoody<pb>@example.com\n\n<b> Pettigrew, Dunmore Glass\n(415) 555-01<pb>, bp<pc>@example.org\n\n<c> Ravensworth, Brindle Freight\n(415) 555-01<pc>, raven<pa>@example.net\n\nPS: the number above for Cobalt Dairy is only the switchboard. The mobile is (415) 555-01<pa>."
changes:
  - add: contacts.people
    with:
      - {first: <a>, last: Dunwoody, company: Cobalt Dairy, phone: (415) 555-01<pa>, email: dunwoody<pb>@example.com}
      - {first: <c>, last: Ravensworth, company: Brindle Freight, phone: (415) 555-01<pc>, email: raven<pa>@example.net}
  - change: contacts.people[first=<b>&last=Pettigrew]
    to: {company: Dunmore Glass, phone: (415) 555-01<pb>, email: bp<pc>@example.org}
max_steps: 80  # room to look each person up, and to go back to the note
solution:
  - open_app: Notes
  - notes.look_up: <fair> cards
  - open_app: Contacts
  - contacts.look_up: <b> Pettigrew
  - tap: Edit
  - type: {into: {type: TextField, name: Company}, text: Dunmore Glass, clear: true}
  - type: {into: {type: TextField, name: mobile}, text: (415) 555-01<pb>, clear: true}
  - tap: add email
  - type: {text: bp<pc>@example.org, enter: false}
  - tap: {within: NavigationBar, text: Done}
  - back
  - contacts.fill_in: {first: <a>, last: Dunwoody, company: Cobalt Dairy, phone: (415) 555-01<pa>, email: dunwoody<pb>@example.com}
  - back
  - contacts.fill_in: {first: <c>, last: Ravensworth, company: Brindle Freight, phone: (415) 555-01<pc>, email: raven<pa>@example.net}
near_misses:
  - {why: the switchboard's number, replace: {(415) 555-01<pa>: (415) 555-01<wrong>}}
  - {why: keeps the old company, replace: {Dunmore Glass: Alder Optics}}
  - why: a second card for someone who is there
    extra:
      - back
      - contacts.fill_in: {first: <b>, last: Pettigrew, company: Dunmore Glass, phone: (415) 555-01<pb>, email: bp<pc>@example.org}
other_ways:
  - {why: a number as bare digits, replace: {(415) 555-01<pa>: 41555501<pa>}}
