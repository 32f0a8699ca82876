# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: errand.announce_to_colleagues
name: Make a group from Contacts, and post a long text with its blanks filled
apps: [Contacts, Notes, Chatterwick]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:long-typing]
params:
  group: [Open Evening, Spring Showing, Print Night]
  joined: [{first: Sam, last: Underhill}, {first: Bea, last: Castell}, {first: Hana, last: Sorrel}]
  left: &staff [{first: Ivo, last: Brandt}, {first: Noor, last: Haddad}]
  stays: {one_of: *staff, unlike: left}
  front: {from: 5000, to: 8999}
  store: {from: 1000, to: 3999}
  guests: {from: 31, to: 89}
  before:
    - >-
      Hi all! Doors open at 6:15 on Thu 26 March, and we're expecting <guests> guests (plus 2 photographers). Please use
      the front door, code
  between: ["; coats & bags go in the store room, code"]
  after: [". Don't prop either door open - last one out locks up."]
instruction: >-
  Start a Chatterwick group called "<group>" with everyone whose company in Contacts is Larkspur Studio. Post the text of
  my note "Announcement" there as one message, without its title and exactly as written, but with each blank replaced by
  the current door code from Notes. Then make the members of my Studio Floor group match the new one.
setup:
  - set:
      contacts.people[last=<joined.last>].company: Larkspur Studio
      contacts.people[last=<left.last>].company: Larkspur Stables
      notes.notes[text~Changed in February].text: "Studio door codes\nChanged in February.\nStore room <store>\nFront <front>"
  - add:
      notes.notes: {folder: Work, text: "Announcement\n<before> ____<between> ____<after>"}
changes:
  - add: chat.threads
    with: {name: <group>, members: &everyone [Amara Okoye, Dana Reyes, <stays.first> <stays.last>, <joined.first> <joined.last>]}
  - {add: chat.sent, with: {thread: <group>, text: {exactly: <before> <front><between> <store><after>}}}
  - {change: "chat.threads[name=Studio Floor]", to: {members: *everyone}}
max_steps: 115  # room to open every contact
solution:
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: Larkspur Studio}
  - open_app: Notes
  - tap: {type: Cell, label: Work}
  - tap: Announcement
  - back
  - tap: Studio door codes
  - open_app: Chatterwick
  - chat.begin_group
  - chat.choose: Amara Okoye
  - chat.choose: Dana Reyes
  - chat.choose: <joined.first> <joined.last>
  - chat.choose: <stays.first> <stays.last>
  - chat.name_group: <group>
  - chat.say: <before> <front><between> <store><after>
  - back
  - chat.details: Studio Floor
  - tap: {type: Cell, text: <left.first> <left.last>}
  - tap: Remove from Group
  - tap: {label: CHTActionTileView, nth: 3}
  - chat.choose: <joined.first> <joined.last>
  - tap: {label: CHTNavItemView}
near_misses:
  - {why: the old codes, replace: {<before> <front><between> <store><after>: <before> 4471<between> 9020<after>}}
  - {why: the codes swapped, replace: {<before> <front><between> <store><after>: <before> <store><between> <front><after>}}
  - {why: the other Dana, replace: {Dana Reyes: Dana Reeves}}
  - why: keeps the one who left in Studio Floor
    without: [tap: {type: Cell, text: <left.first> <left.last>}, tap: Remove from Group]
