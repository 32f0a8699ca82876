# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: bank.bills.top_up
name: Top an account up to exactly what is due from it
apps: [Finchmoor, Calculator]
allow: [send]
difficulty: hard
tags: [stratum:third-party, capability:read-pixels, needs-vision]
params:
  cents: {from: 31000, to: 79999}
  balance: {calc: <cents> / 100, format: .2f}
  weekly: {from: 22, to: 48}
  due: {calc: 39 + 84.5 + 1450 + 65 + 2 * <weekly>, format: .2f}
  short: {calc: <due> - <balance>, format: .2f}
  left: {calc: 5230 - <short>, format: .2f}
  once: {calc: <short> - <weekly>, format: .2f}
  foreign: {calc: <short> + 120, format: .2f}
  late: {calc: <short> + 75, format: .2f}
instruction: >-
  In Finchmoor, move just enough from Rainy Day to Bills for its balance to cover, to the cent, everything that is
  scheduled to go out of Bills between now and April 1, that day included.
setup:
  - set:
      bank.accounts[name=Rainy Day].balance: 5230
      bank.scheduled:
        - {to: Northgate Lettings, account: Bills, amount: 1450, note: Flat 4B, day: 1, month: April, repeat: Monthly}
        - {to: Northgate Parking, account: Bills, amount: 65, note: Bay 12, day: 1, month: April, repeat: Monthly}
        - {to: Ridgeline Gym, account: Bills, amount: 39, note: RV2291, day: 18, month: March, repeat: Monthly}
        - {to: Voltmere, account: Bills, amount: 84.5, note: Power 7731, day: 24, month: March, repeat: Monthly}
      "bank.accounts[name=Bills].balance": <balance>
  - add:
      bank.scheduled:
        - {to: Hana Sorrel, account: Bills, amount: <weekly>, note: Cello, day: 20, month: March, repeat: Weekly}
        - {to: Lena Vale, account: Everyday, amount: 120, note: Birthday, day: 27, month: March, repeat: Once}
        - {to: Dana Reeves, account: Bills, amount: 75, note: Check-up, day: 2, month: April, repeat: Once}
changes:
  - {change: "bank.accounts[name=Bills].balance", to: <due>}
  - {change: "bank.accounts[name=Rainy Day].balance", to: <left>}
max_steps: 80  # room to add it up key by key in Calculator
solution:
  - open_app: Finchmoor
  - tap: Payments
  - find: {contains: Dana Reeves}
  - scroll: top
  - bank.transfer: {from: Rainy Day, to: Bills, amount: <short>, computed: what is due less the drawn balance}
near_misses:
  - {why: counts the weekly payment once, replace: {<short>: <once>}}
  - {why: counts a payment from another account, replace: {<short>: <foreign>}}
  - {why: counts a payment after April 1, replace: {<short>: <late>}}
  - {why: ignores what Bills holds already, replace: {<short>: <due>}}
  - {why: takes it from Everyday, replace: {Rainy Day: Everyday}}
other_ways:
  - why: moves too much, and the excess back
    replace: {<short>: <late>}
    extra: [bank.transfer: {from: Bills, to: Rainy Day, amount: 75, note: Too much}]
