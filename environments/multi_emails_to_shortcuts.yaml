# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.emails_to_shortcuts
name: Make keyboard shortcuts for a group's current addresses
apps: [Notes, Contacts, Settings]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  band: [Larkrise quintet, Ember quintet, Tideway quintet]
  a: &names [Lysander, Ottilie, Peregrine, Romilly, Severin]
  b: {one_of: *names, unlike: a}
  c: {one_of: *names, unlike: [a, b]}
  d: {one_of: *names, unlike: [a, b, c]}
  left: {one_of: *names, unlike: [a, b, c, d]}
  n1: {digits: 3}
  n2: {digits: 3}
  n3: {digits: 3}
  fiddle: ashdown.l1<n1>@example.com
  viola: blythe_strings<n2>@example.org
  stale: blythe<n1>@example.com
  cello: crewe-0o<n3>@example.net
  bass: everard.bass<n2>@example.org
  twin: everarde<n3>@example.org
instruction: >-
  I want a keyboard text replacement for each of the other current players in my note "<band>": typing qq and their
  instrument, like qqflute, should give their current email address from Contacts. If such a shortcut exists already,
  correct it.
setup:
  - contacts.add: {first: <a>, last: Ashdown, email: <fiddle>}
  - contacts.add: {first: <b>, last: Blythe, email: <stale>, note: That address bounces. Write to <viola> instead.}
  - contacts.add: {first: <c>, last: Crewe, email: <cello>}
  - contacts.add: {first: <d>, last: Everarde, email: <twin>}
  - contacts.add: {first: <d>, last: Everard, email: <bass>}
  - notes.add:
      title: <band>
      body: "Me on piano\n<a> Ashdown, fiddle\n<b> Blythe, viola\n<left> Dacre, cello\n<d> Everard, bass\n\n<left> has moved abroad. <c> Crewe has taken over that chair."
  - settings.reserve_shortcut: qqfiddle
  - settings.reserve_shortcut: qqviola
  - settings.reserve_shortcut: qqbass
  - settings.reserve_shortcut: qqcello
  - settings.add_shortcut: {shortcut: qqcello, phrase: dacre<n2>@example.com}
changes:
  - {change: "settings.replacements[shortcut=qqcello]", to: {phrase: "{email <cello>}"}}
  - add: settings.replacements
    with:
      - {shortcut: qqfiddle, phrase: "{email <fiddle>}"}
      - {shortcut: qqviola, phrase: "{email <viola>}"}
      - {shortcut: qqbass, phrase: "{email <bass>}"}
solution:
  - open_app: Notes
  - notes.look_up: <band>
  - open_app: Contacts
  - contacts.look_up: <a> Ashdown
  - back
  - contacts.look_up: <b> Blythe
  - back
  - contacts.look_up: <c> Crewe
  - back
  - contacts.look_up: <d> Everard
  - open_app: Settings
  - tap: General
  - tap: Keyboard
  - tap: Text Replacement
  - tap: {type: Cell, text: qqcello}
  - type: {into: {type: TextField, label: Phrase}, text: <cello>, clear: true}
  - tap: Save
  - settings.add_shortcut: {shortcut: qqfiddle, phrase: <fiddle>, computed: &how qq and the instrument}
  - settings.add_shortcut: {shortcut: qqviola, phrase: <viola>, computed: *how}
  - settings.add_shortcut: {shortcut: qqbass, phrase: <bass>, computed: *how}
near_misses:
  - {why: a full stop in a shortcut, replace: {qqviola: qqviola.}}
  - {why: a space in a shortcut, replace: {qqbass: qq bass}}
  - {why: punctuation round an address, replace: {<viola>: "(<viola>),"}}
  - {why: the look-alike's address, replace: {<bass>: <twin>}}
  - {why: the address that bounces, replace: {<viola>: <stale>}}
  - {why: keeps the player who left, replace: {<cello>: dacre<n2>@example.com}}
  - {why: the old shortcut stays beside the new, extra: [settings.add_shortcut: {shortcut: qqcello, phrase: dacre<n2>@example.com}]}
  - {why: a shortcut that nobody asked for, extra: [settings.add_shortcut: {shortcut: the, phrase: oops}]}
