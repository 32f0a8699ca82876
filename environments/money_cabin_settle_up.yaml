# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: money.cabin.settle_up
name: Pay three people what a note says, less what was sent already
apps: [Notes, Contacts, Finchmoor, Calculator]
allow: [send]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:carry-over]
params:
  dana: [{last: Reyes, twin: Reeves, firm: Larkspur Studio}, {last: Reeves, twin: Reyes, firm: Bayside Dental}]
  tarrant: [{first: Jon, twin: John}, {first: John, twin: Jon}]
  bed: {from: 95, to: 140}
  rent: {calc: 4 * <bed>}
  sent: {from: 30, to: 60, step: 5}
  rest: {calc: <bed> - <sent>}
  meal: {from: 31, to: 48}
  food: {calc: 4 * <meal>.50}
  first_guess: {calc: <food> - 18}
  low: {calc: <first_guess> / 4, format: .2f}
  ride: {from: 17, to: 29}
  fuel: {calc: 3 * <ride>}
  quarter: {calc: <fuel> / 4, format: .2f}
  total: {calc: <rest> + <meal>.50 + <ride>, format: .2f}
instruction: >-
  Settle up for me using my note "Cabin weekend": from Everyday in Finchmoor, send each person my share of what they
  paid for, less anything I've already sent them for the cabin. One transfer each, with the reference "Cabin".
setup:
  - add:
      notes.notes:
        folder: Notes
        text: |-
          Cabin weekend
          Four of us, each cost split evenly. The others settle among themselves.
          Rent $<rent>, paid by Dana from <dana.firm>
          Food $<first_guess>, paid by Hana
          Fuel $<fuel>, paid by <tarrant.first> Tarrant

          Hana found another receipt, so food came to $<food> in all. She took the bus, so fuel is split between the other three.
  - bank.entry: {date: 2026-03-02, name: Dana <dana.last>, amount: -<sent>, category: Transfers, via: Transfer, note: Cabin deposit}
  - bank.entry: {date: 2026-03-05, name: Hana Sorrel, amount: -12, category: Transfers, via: Transfer, note: Cinema}
changes:
  - add: bank.transactions
    with:
      - {name: Dana <dana.last>, amount: -<rest>, note: Cabin}
      - {name: Hana Sorrel, amount: -<meal>.50, note: Cabin}
      - {name: <tarrant.first> Tarrant, amount: -<ride>, note: Cabin}
  - {change: "bank.accounts[name=Everyday].balance", to: {by: -<total>}}
max_steps: 90  # room to divide key by key in Calculator
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: Cabin weekend
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: Dana <dana.firm>}
  - open_app: Finchmoor
  - tap: Activity
  - type: {into: {type: SearchField}, text: Cabin, enter: true}
  - tap: Payments
  - bank.transfer: {to: Dana <dana.last>, amount: <rest>, note: Cabin, computed: a quarter of the rent less the deposit}
  - bank.transfer: {to: Hana Sorrel, amount: <meal>.50, note: Cabin, computed: a quarter of the food}
  - bank.transfer: {to: <tarrant.first> Tarrant, amount: <ride>, note: Cabin, computed: a third of the fuel}
near_misses:
  - {why: the other Dana, replace: {Dana <dana.last>: Dana <dana.twin>}}
  - {why: the other Tarrant, replace: {<tarrant.first> Tarrant: <tarrant.twin> Tarrant}}
  - {why: forgets the deposit, replace: {<rest>: <bed>}}
  - {why: the first figure for food, replace: {<meal>.50: <low>}}
  - {why: splits the fuel four ways, replace: {<ride>: <quarter>}}
