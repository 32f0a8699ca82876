# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: money.wallet.lost
name: Freeze the cards whose drawn numbers a note lists, and record their expiry dates
apps: [Notes, Finchmoor, Reminders]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:read-pixels, needs-vision]
params:
  one: &cards [Debit, Online, Travel, Spare]
  two: {one_of: *cards, unlike: one}
  home: {one_of: *cards, unlike: [one, two]}
  twin: {one_of: *cards, unlike: [one, two, home]}
  stem: {from: 21, to: 58}
  b: {from: 6000, to: 7999}
  c: {from: 8000, to: 9999}
  month: {from: 1, to: 6, format: "02"}
  later: {from: 7, to: 12, format: "02"}
instruction: >-
  I've lost my wallet. My note "Wallet" says what was in it. Freeze those Finchmoor cards and no others. For each, add a
  reminder to my list called Reminders, titled "Replace" plus its last four digits, like "Replace 1234", with just its
  expiry date in the notes, written like 01/30. The card I left at home is coming on holiday with me, so
  make it usable abroad.
setup:
  - set:
      bank.cards[name=<one>].digits: <stem>38
      bank.cards[name=<one>].expires: <month>/29
      bank.cards[name=<two>].digits: <b>
      bank.cards[name=<two>].expires: <later>/27
      bank.cards[name=<home>].digits: <c>
      bank.cards[name=<home>].abroad: false
      bank.cards[name=<twin>].digits: <stem>83
  - add:
      notes.notes:
        - {folder: Notes, text: "Wallet\nDriving licence\nLibrary card\nBank cards ending <c> and <stem>38\n\nMarch 3: left <c> in the desk drawer, and put <b> in the wallet instead."}
        - {folder: Notes, text: "Wallet (2024)\nBank card ending <stem>83\nGym pass"}
changes:
  - {change: "bank.cards[name=<one>].frozen", to: true}
  - {change: "bank.cards[name=<two>].frozen", to: true}
  - {change: "bank.cards[name=<home>].abroad", to: true}
  - add: reminders.items
    with:
      - {title: Replace <stem>38, notes: "{code <month>/29}"}
      - {title: Replace <b>, notes: "{code <later>/27}"}
max_steps: 60
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: Wallet
  - open_app: Finchmoor
  - tap: Cards
  - tap: {type: Cell, text: <one> card}
  - tap: {type: Switch, label: Freeze card}
  - back
  - tap: {type: Cell, text: <two> card}
  - tap: {type: Switch, label: Freeze card}
  - back
  - tap: {type: Cell, text: <home> card}
  - tap: {type: Switch, label: Use abroad}
  - open_app: Reminders
  - tap: Continue
  - tap: New Reminder
  - type: {into: Title, text: Replace <stem>38}
  - type: {into: {type: TextField, label: Notes}, text: <month>/29}
  - tap: Add
  - tap: New Reminder
  - type: {into: Title, text: Replace <b>}
  - type: {into: {type: TextField, label: Notes}, text: <later>/27}
  - tap: Add
near_misses:
  - {why: the card with two digits swapped, replace: {<one> card: <twin> card}}
  - {why: the card that was left at home, replace: {<two> card: <home> card}}
  - {why: nothing to use abroad, without: [tap: {type: Switch, label: Use abroad}]}
  - {why: the expiry dates mixed up, replace: {<month>/29: <later>/27, <later>/27: <month>/29}}
  - {why: more than just the date, replace: {<month>/29: Expires <month>/29}}
