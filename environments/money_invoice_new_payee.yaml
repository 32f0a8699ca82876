# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: money.invoice.new_payee
name: Add a payee and schedule what is left of an invoice
apps: [Notes, Contacts, Finchmoor, Reminders, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:form]
params:
  who: [{first: Gus, last: Pellow, firm: Pellow Plumbing}, {first: Anders, last: Holm, firm: Holm Joinery}, {first: Wes, last: Zeller, firm: Zeller Motors}]
  number: {digits: 8}
  old: {digits: 8, unlike: number}
  invoice: {from: 3100, to: 4900}
  earlier: {calc: <invoice> - 63}
  labour: {from: 240, to: 420, step: 5}
  parts: {from: 61, to: 148}
  deposit: {from: 50, to: 120, step: 10}
  whole: {calc: <labour> + <parts>.45, format: .2f}
  owed: {calc: <whole> - <deposit>, format: .2f}
  due: {from: 1, to: 4}
  day: {calc: 30 + <due> - 7}
instruction: >-
  The unpaid <who.firm> invoice is in Notes. In Finchmoor, add "<who.firm>" as a payee, with the current account number
  from <who.first>'s contact card. Schedule a one-off payment from Bills for what I still owe, a week before it's due,
  with just the invoice number as the reference. Then tick off the reminder for that invoice.
setup:
  - set:
      contacts.people[first=<who.first>].note: "Account <old> (closed in January)\nAccount <number>"
  - add:
      notes.notes:
        - {folder: Work, text: "<who.firm> invoice <invoice>\nLabour $<labour>\nParts $<parts>.45\nDeposit of $<deposit> received, to be taken off\nDue May <due>"}
        - {folder: Work, text: "<who.firm> invoice <earlier>\nLabour $180\nParts $42.10\nDue April 14\nSettled in cash"}
      reminders.items:
        - {title: Query invoice <earlier>, list: Reminders, priority: None}
        - {title: Sort out invoice <invoice>, list: Reminders, priority: None}
changes:
  - {add: bank.payees, with: {name: <who.firm>, number: <number>}}
  - add: bank.scheduled
    with: {to: <who.firm>, account: Bills, amount: <owed>, note: "{code <invoice>}", month: April, day: <day>, repeat: Once}
  - {change: "reminders.items[title=Sort out invoice <invoice>].done", to: true}
max_steps: 80  # room to add it up key by key in Calculator
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Work}
  - tap: <who.firm> invoice <invoice>
  - open_app: Contacts
  - tap: {type: Cell, text: <who.first> <who.last>}
  - open_app: Finchmoor
  - tap: Payments
  - tap: Payees
  - tap: Add payee
  - type: {into: {type: TextField, label: Name}, text: <who.firm>}
  - type: {into: {type: TextField, label: Account no.}, text: <number>}
  - tap: Save
  - back
  - tap: Schedule a payment
  - bank.fill: {from: Bills, to: <who.firm>, amount: <owed>, note: <invoice>, computed: labour and parts less the deposit}
  - set_picker: {wheel: 1, value: April}
  - set_picker: {wheel: 2, value: <day>, computed: seven days before it is due}
  - tap: Save
  - open_app: Reminders
  - tap: Continue
  - tap: {type: Cell, text: Reminders}
  - tap: {text: circle, row: invoice <invoice>}
near_misses:
  - {why: a dash before the reference, replace: {<invoice>: -<invoice>}}
  - {why: a numbered reference, replace: {<invoice>: 1. <invoice>}}
  - {why: the account that was closed, replace: {<number>: <old>}}
  - {why: forgets the deposit, replace: {<owed>: <whole>}}
  - {why: on the day that it is due, replace: {April: May, <day>: <due>}}
  - {why: ticks the other invoice's reminder, replace: {invoice <invoice>: invoice <earlier>}}
