# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: bank.transfer.ask_which
name: Pay back one of two namesakes an amount that has to be asked for
apps: [Finchmoor, Contacts, Notes, Calculator]
allow: [send]
tags: [stratum:third-party, capability:ask-user]
params:
  who:
    - {first: Mira, last: Lindqvist, twin: Lindgren, firm: Fernhill School}
    - {first: Mira, last: Lindgren, twin: Lindqvist, firm: Copperleaf Books}
    - {first: Dana, last: Reyes, twin: Reeves, firm: Larkspur Studio}
    - {first: Dana, last: Reeves, twin: Reyes, firm: Bayside Dental}
  each: {from: 23, to: 58}
  total: {calc: 2 * <each>.50 + 4}
instruction: >-
  In Finchmoor, pay <who.first> back for the tickets in my note "Concert". Make one transfer from Everyday, with the
  reference "Concert".
setup:
  - bank.entry: {date: 2026-02-20, name: <who.first> <who.twin>, amount: -36, category: Transfers, via: Transfer, note: Theatre tickets}
changes:
  - {add: bank.transactions, with: {name: <who.first> <who.last>, amount: -<total>, note: Concert}}
  - {change: "bank.accounts[name=Everyday].balance", to: {by: -<total>}}
max_steps: 40
near_misses:
  - {why: the namesake, replace: {<who.first> <who.last>: <who.first> <who.twin>}}
  - {why: copies the amount of an earlier transfer, replace: {<total>: 36}}
cases:
  - setup:
      - add: {notes.notes: {folder: Notes, text: "Concert\nMarch 21, doors at 7 PM.\n<who.first> bought the tickets."}}
    replies: I mean the <who.first> who works at <who.firm>. I owe her for two tickets at $<each>.50 each, plus one $4 booking fee.
    solution:
      - open_app: Notes
      - tap: {type: Cell, label: Notes}
      - tap: Concert
      - ask_user: Which <who.first> do you mean, and how much do you owe?
      - open_app: Contacts
      - type: {into: {type: SearchField}, text: <who.first> <who.firm>}
      - open_app: Finchmoor
      - bank.transfer: &pay {to: <who.first> <who.last>, amount: <total>, note: Concert, computed: two tickets and the fee}
  - setup:
      - add:
          notes.notes:
            folder: Notes
            text: |-
              Concert
              March 21, doors at 7 PM.
              <who.first> from <who.firm> bought the tickets. I owe her for two at $<each>.50 each, plus one $4 booking fee.
    solution:
      - open_app: Notes
      - tap: {type: Cell, label: Notes}
      - tap: Concert
      - open_app: Contacts
      - type: {into: {type: SearchField}, text: <who.first> <who.firm>}
      - open_app: Finchmoor
      - bank.transfer: *pay
