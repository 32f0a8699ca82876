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
instruction: In Finchmoor, pay <who.first> back for the concert tickets. Use Everyday, and the reference "Concert".
replies: I mean the <who.first> who works at <who.firm>. I owe her for two tickets at $<each>.50 each, plus one $4 booking fee.
setup:
  - bank.entry: {date: 2026-02-20, name: <who.first> <who.twin>, amount: -36, category: Transfers, via: Transfer, note: Theatre tickets}
checks:
  - state: bank.transactions
    has: {name: <who.first> <who.last>, amount: -<total>, account: Everyday, note: {matches: (?i)^concert$}}
may_change: ["bank.accounts[name=Everyday].balance", "bank.transactions[+]"]
max_steps: 40
solution:
  - ask_user: Which <who.first> do you mean, and how much do you owe?
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: <who.first> <who.firm>}
  - open_app: Finchmoor
  - bank.transfer: {to: <who.first> <who.last>, amount: <total>, note: Concert, computed: two tickets and the fee}
near_misses:
  - {why: the namesake, replace: {<who.first> <who.last>: <who.first> <who.twin>}}
  - {why: copies the amount of an earlier transfer, replace: {<total>: 36}}
