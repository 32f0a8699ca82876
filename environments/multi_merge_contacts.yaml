# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.merge_contacts
name: Merge duplicate contacts as a note describes
apps: [Notes, Contacts]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:edit]
params:
  club: [Choir, Rowing, Allotment]
  a: [{full: Wilhelmina, short: Billie}, {full: Theodora, short: Teddy}, {full: Margaret, short: Peggy}]
  b: [{full: Alasdair, short: Sandy}, {full: Edmund, short: Ned}, {full: Henry, short: Hal}]
  old_a: {from: 40, to: 49}
  new_a: {from: 50, to: 59}
  old_b: {from: 60, to: 69}
  new_b: {from: 70, to: 79}
instruction: >-
  My note "<club> duplicates" is about people who are in Contacts twice. For each who really is, keep only the card with
  the full first name, giving it their current number in place of any old one, and any email or company that only the
  other card had.
setup:
  - contacts.add: {first: <a.full>, last: Strangeways, phone: (415) 555-01<old_a>}
  - contacts.add: {first: <a.short>, last: Strangeways, phone: (415) 555-01<new_a>, email: strangeways<old_b>@example.com}
  - contacts.add: {first: <b.full>, last: Tremlett, phone: (415) 555-01<new_b>}
  - contacts.add: {first: <b.short>, last: Tremlett, phone: (415) 555-01<old_b>, company: Gannet Marine}
  - contacts.add: {first: Josephine, last: Umberleigh}
  - contacts.add: {first: Josie, last: Umberleigh}
  - notes.add:
      title: <club> duplicates
      body: "Strangeways: <a.full> and <a.short>. The number ending <old_a> was cut off.\nUmberleigh: Josephine and Josie.\nTremlett: <b.full> and <b.short>. The number ending <new_b> is the one in use.\n\nAsked around: Josie is Josephine's niece!"
changes:
  - change: contacts.people[first=<a.full>&last=Strangeways]
    to: {phone: (415) 555-01<new_a>, email: strangeways<old_b>@example.com}
  - {change: "contacts.people[first=<b.full>&last=Tremlett]", to: {company: Gannet Marine}}
  - {remove: "contacts.people[first=<a.short>&last=Strangeways]"}
  - {remove: "contacts.people[first=<b.short>&last=Tremlett]"}
solution:
  - open_app: Notes
  - notes.look_up: <club> duplicates
  - open_app: Contacts
  - contacts.look_up: <a.short> Strangeways
  - contacts.delete
  - contacts.look_up: <a.full> Strangeways
  - tap: Edit
  - type: {into: {type: TextField, name: mobile}, text: (415) 555-01<new_a>, clear: true}
  - tap: add email
  - type: {text: strangeways<old_b>@example.com, enter: false}
  - tap: {within: NavigationBar, text: Done}
  - back
  - contacts.look_up: <b.short> Tremlett
  - contacts.delete
  - contacts.look_up: <b.full> Tremlett
  - tap: Edit
  - type: {into: Company, text: Gannet Marine}
  - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: keeps the number that was cut off, replace: {(415) 555-01<new_a>: (415) 555-01<old_a>}}
  - {why: loses the company, without: [type: {into: Company, text: Gannet Marine}]}
  - {why: deletes the niece, extra: [back, contacts.look_up: Josie Umberleigh, contacts.delete]}
  - why: copies the stale number across
    extra:
      - tap: Edit
      - type: {into: {type: TextField, name: mobile}, text: (415) 555-01<old_b>, clear: true}
      - tap: {within: NavigationBar, text: Done}
  - why: gives one person's address to the other as well
    extra:
      - tap: Edit
      - tap: add email
      - type: {text: strangeways<old_b>@example.com, enter: false}
      - tap: {within: NavigationBar, text: Done}
other_ways:
  - {why: with the country code, replace: {(415) 555-01<new_a>: +141555501<new_a>}}
