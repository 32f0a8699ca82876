# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.payments.bounced
name: Make good the payments that notifications say were not sent
apps: [Finchmoor, Messages, Calculator]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edge-gesture]
params:
  dana: [{last: Reyes, twin: Reeves}, {last: Reeves, twin: Reyes}]
  wheel: {from: 71, to: 98}
  less: {from: 12, to: 19}
  repair: {calc: <wheel> - <less>}
  tickets: {from: 41, to: 58}
  cabin: {from: 120, to: 180}
  boots: {from: 101, to: 118}
  part: {from: 25, to: 45, step: 5}
  rest: {calc: <boots> - <part>}
  spent: {calc: <repair> + <rest>}
  books: {from: 21, to: 38}
  job: {digits: 4}
  first: {from: 16, to: 20}
  day: {from: 23, to: 27}
instruction: >-
  My notifications say that some Finchmoor payments didn't go out last Friday. Pay whatever I still owe of each, with
  one payment from the same account and with the same reference. I may have sent some of the money since, and if the
  person has texted me about their payment, go by what they last said.
setup:
  - add:
      springboard.notifications:
        - {app: Finchmoor, title: Payment not sent, text: "March 6: $<cabin>.40 from Holiday to Dana <dana.last>, reference Cabin"}
        - {app: Finchmoor, title: Payment not sent, text: "March 6: $<wheel>.00 from Everyday to Jon Tarrant, reference Job <job>"}
        - {app: Finchmoor, title: Payment sent, text: "March 6: $18.00 from Everyday to Lena Vale, reference Flowers"}
        - {app: Finchmoor, title: Payment not sent, text: "March 6: $<tickets>.00 from Everyday to Hana Sorrel, reference Tickets"}
        - {app: Finchmoor, title: Payment not sent, text: "March 6: $<boots>.00 from Everyday to Kit Vale, reference Boots"}
        - {app: Finchmoor, title: Payment not sent, text: "March 6: $<books>.75 from Everyday to Mira Lindgren, reference Atlas"}
        - {app: Finchmoor, title: We are back, text: Friday's fault is fixed. Payments that were not sent will not be retried.}
      messages.messages:
        - {chat: Jon Tarrant, at: "2026-03-09 15:40", text: "Your payment for job <job> never came. No matter: I used a second-hand rim, so take $<less> off."}
        - {chat: Mira Lindgren, at: "2026-03-07 10:05", text: "The atlas is delayed. Please schedule your payment for March <first> rather than sending it now."}
        - {chat: Mira Lindgren, at: "2026-03-09 11:30", text: "Delayed again, sorry. Make that March <day>."}
        - {chat: Mira Lindqvist, at: "2026-03-09 16:00", text: "No need to pay me for the book, it was a present!"}
  - bank.entry: {date: 2026-03-06, name: Lena Vale, amount: -18, category: Transfers, via: Transfer, note: Flowers}
  - bank.entry: {date: 2026-03-07, name: Hana Sorrel, amount: -<tickets>, category: Transfers, via: Transfer, note: Tickets}
  - bank.entry: {date: 2026-03-08, name: Kit Vale, amount: -<part>, category: Transfers, via: Transfer, note: Boots}
  - bank.entry: {date: 2026-03-09, name: Kit Vale, amount: -14, category: Transfers, via: Transfer, note: Pizza}
  - bank.entry: {date: 2026-03-09, name: Dana <dana.twin>, amount: -60, category: Transfers, via: Transfer, note: Concert}
changes:
  - add: bank.transactions
    with:
      - {name: Dana <dana.last>, account: Holiday, amount: -<cabin>.40, note: Cabin}
      - {name: Jon Tarrant, account: Everyday, amount: -<repair>, note: Job <job>}
      - {name: Kit Vale, account: Everyday, amount: -<rest>, note: Boots}
  - {change: "bank.accounts[name=Holiday]", to: {balance: {by: -<cabin>.40}}}
  - {change: "bank.accounts[name=Everyday]", to: {balance: {by: -<spent>}}}
  - add: bank.scheduled
    with: {to: Mira Lindgren, account: Everyday, amount: <books>.75, note: Atlas, month: March, day: <day>, repeat: Once}
  - {change: springboard.notifications, to: {any: "they can only be cleared, which is fair once they are read"}}
max_steps: 110
solution:
  - edge_swipe: top_left
  - find: {contains: reference Cabin}
  - open_app: Messages
  - tap: {type: Cell, text: Jon Tarrant}
  - back
  - tap: {type: Cell, text: Mira Lindgren}
  - open_app: Finchmoor
  - tap: Activity
  - tap: Payments
  - bank.transfer: {from: Holiday, to: Dana <dana.last>, amount: <cabin>.40, note: Cabin}
  - bank.transfer: {to: Jon Tarrant, amount: <repair>, note: Job <job>, computed: less what Jon took off}
  - bank.transfer: {to: Kit Vale, amount: <rest>, note: Boots, computed: less what was sent since}
  - tap: Schedule a payment
  - bank.fill: {to: Mira Lindgren, amount: <books>.75, note: Atlas}
  - set_picker: {wheel: 2, value: <day>}
  - tap: Save
near_misses:
  - {why: pays Hana twice, extra: [bank.transfer: {to: Hana Sorrel, amount: <tickets>, note: Tickets}]}
  - {why: misses Jon's text, replace: {<repair>: <wheel>}}
  - {why: misses what Kit has had, replace: {<rest>: <boots>}}
  - {why: the day that Mira first asked for, replace: {<day>: <first>}}
  - {why: from the wrong account, replace: {Holiday: ""}}
  - {why: the other Dana, replace: {Dana <dana.last>: Dana <dana.twin>}}
other_ways:
  - {why: clears the notifications afterwards, extra: [edge_swipe: top_left, tap: Clear]}
