# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: bank.transfer.ask_which
name: Pay back one of two namesakes an amount that has to be asked for
apps: [Finchmoor, Contacts, Notes, Calculator]
allow: [send]
tags: [stratum:third-party, capability:ask-user]
params:
  first: [Nora, Petra, Carys]
  last: &namesakes [Aldous, Brennock, Corrigan, Delacourt, Eastlake, Farrant]
  twin: {one_of: *namesakes, unlike: last}
  earlier: *namesakes  # whoever was paid before, which tells nothing
  firm: [Deckle Press, Hollin Glass, Gantry Freight, Brindle Cider]
  each: {from: 23, to: 58}
  total: {calc: 2 * <each>.50 + 4}
instruction: >-
  In Finchmoor, pay <first> back for the tickets in my note "Concert". Make one transfer from Everyday, with the
  reference "Concert".
setup:
  - add:
      contacts.people:
        - {first: <first>, last: Aldous, company: Kiln Row Pottery}
        - {first: <first>, last: Brennock, company: Moorhen Audio}
        - {first: <first>, last: Corrigan, company: Gannet Marine}
        - {first: <first>, last: Delacourt, company: Everly Print}
        - {first: <first>, last: Eastlake, company: Cobalt Dairy}
        - {first: <first>, last: Farrant, company: Alder Optics}
      bank.payees:
        - {name: <first> Aldous, number: "40317726"}
        - {name: <first> Brennock, number: "58120943"}
        - {name: <first> Corrigan, number: "27764018"}
        - {name: <first> Delacourt, number: "61935502"}
        - {name: <first> Eastlake, number: "73048861"}
        - {name: <first> Farrant, number: "19482637"}
  - set: {"contacts.people[last=<last>].company": <firm>}
  - bank.entry: {date: 2026-02-20, name: <first> <earlier>, amount: -36, category: Transfers, via: Transfer, note: Theatre tickets}
changes:
  - {add: bank.transactions, with: {name: <first> <last>, amount: -<total>, note: Concert}}
  - {change: "bank.accounts[name=Everyday].balance", to: {by: -<total>}}
max_steps: 60  # room to read every namesake's card, and to use Calculator
near_misses:
  - {why: a namesake, replace: {<first> <last>: <first> <twin>}}
  - {why: copies the amount of an earlier transfer, replace: {<total>: 36}}
cases:
  - setup:
      - add: {notes.notes: {folder: Notes, text: "Concert\nMarch 21, doors at 7 PM.\n<first> bought the tickets."}}
    replies: I mean the <first> who works at <firm>. I owe her for two tickets at $<each>.50 each, plus one $4 booking fee.
    solution:
      - open_app: Notes
      - tap: {type: Cell, label: Notes}
      - tap: Concert
      - ask_user: Which <first> do you mean, and how much do you owe?
      - open_app: Contacts
      - type: {into: {type: SearchField}, text: <first> <firm>}
      - open_app: Finchmoor
      - bank.transfer: &pay {to: <first> <last>, amount: <total>, note: Concert, computed: two tickets and the fee}
  - setup:
      - add:
          notes.notes:
            folder: Notes
            text: |-
              Concert
              March 21, doors at 7 PM.
              <first> from <firm> bought the tickets. I owe her for two at $<each>.50 each, plus one $4 booking fee.
    solution:
      - open_app: Notes
      - tap: {type: Cell, label: Notes}
      - tap: Concert
      - open_app: Contacts
      - type: {into: {type: SearchField}, text: <first> <firm>}
      - open_app: Finchmoor
      - bank.transfer: *pay
