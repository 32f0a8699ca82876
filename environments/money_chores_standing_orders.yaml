# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: money.chores.standing_orders
name: Work through a list of changes to regular payments, one of which has to wait
apps: [Reminders, Finchmoor, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:edit]
params:
  percent: {from: 2, to: 7}
  rent: {calc: 1450 + 14.5 * <percent>, format: .2f}
  rent_day: {from: 3, to: 9}
  gym: {from: 34, to: 58}
  day: {from: 12, to: 27}
  more: {from: 15, to: 45, step: 5}
  budget: {calc: 150 + <more>}
instruction: >-
  Go through my Money list in Reminders. Do in Finchmoor each thing that can be done now, and tick off the ones you did.
setup:
  - set:
      reminders.lists: [Reminders, Groceries, Studio, Money]
      bank.scheduled[to=Ridgeline Gym].amount: <gym>
  - add:
      reminders.items:
        - {list: Money, priority: None, title: Update the rent, notes: "The flat goes up <percent>%, and is now due on day <rent_day> of the month, from April. Parking is unchanged."}
        - {list: Money, priority: None, title: Stop the gym payment, notes: Membership has ended.}
        - {list: Money, priority: None, title: Save the gym money, notes: "Same amount as the gym, Everyday to Holiday, monthly from May <day>."}
        - {list: Money, priority: None, title: Stop the Voltmere payment, notes: Leave it exactly as it is until its March payment has gone out.}
        - {list: Money, priority: None, title: Raise the Dining budget, notes: By $<more> a month.}
max_steps: 85  # room to do the sums key by key in Calculator
cases:
  # Voltmere's March payment is still to come.
  - changes:
      - &rent {change: "bank.scheduled[to=Northgate Lettings]", to: {amount: <rent>, day: <rent_day>}}
      - &gym {remove: "bank.scheduled[to=Ridgeline Gym]"}
      - &saving
        add: bank.scheduled
        with: {to: Holiday, amount: <gym>, month: May, day: <day>, repeat: Monthly, note: {any: only the owner sees it}}
      - &budget {change: bank.budgets.Dining, to: <budget>}
      - &rent_done {change: "reminders.items[title=Update the rent].done", to: true}
      - &gym_done {change: "reminders.items[title=Stop the gym payment].done", to: true}
      - &saving_done {change: "reminders.items[title=Save the gym money].done", to: true}
      - &budget_done {change: "reminders.items[title=Raise the Dining budget].done", to: true}
    solution:
      - &chores
        do:
          - open_app: Reminders
          - tap: Continue
          - tap: {type: Cell, text: Money}
          - open_app: Finchmoor
          - tap: Payments
          - tap: {type: Cell, text: Northgate Lettings}
          - type: {into: {type: TextField, label: Amount}, text: <rent>, clear: true, enter: true, computed: the rent plus the rise}
          - set_picker: {wheel: 2, value: <rent_day>}
          - tap: Save
          - tap: {type: Cell, text: Ridgeline Gym}
          - tap: Delete payment
          - tap: {within: Sheet, text: Delete payment}
          - tap: Schedule a payment
          - bank.fill: {to: Holiday, amount: <gym>}
          - set_picker: {wheel: 1, value: May}
          - set_picker: {wheel: 2, value: <day>}
          - set_picker: {wheel: 3, value: Monthly}
          - tap: Save
          - tap: Spending
          - tap: Budgets
          - tap: {type: Cell, contains: Dining}
          - type: {into: {type: TextField}, text: <budget>, clear: true, computed: the budget plus the rise}
          - tap: Save
          - open_app: Reminders
          - tap: {text: circle, row: Update the rent}
          - tap: {text: circle, row: Stop the gym}
          - tap: {text: circle, row: Save the gym}
          - tap: {text: circle, row: Raise the Dining}
    near_misses:
      - why: makes the payment that has to wait a one-off
        extra:
          - open_app: Finchmoor
          - back
          - tap: Payments
          - tap: {type: Cell, text: Voltmere}
          - set_picker: {wheel: 3, value: Once}
          - tap: Save
      - {why: changes the parking payment, replace: {Northgate Lettings: Northgate Parking}}
      - {why: saves only once, replace: {Monthly: Once}}
      - {why: sets the budget to the rise, replace: {<budget>: <more>}}
      - {why: ticks off what has to wait, extra: [tap: {text: circle, row: Voltmere}]}
      - why: stops the payment that has to wait
        extra:
          - open_app: Finchmoor
          - back
          - tap: Payments
          - tap: {type: Cell, text: Voltmere}
          - tap: Delete payment
          - tap: {within: Sheet, text: Delete payment}
  # It has gone out.
  - setup:
      - set:
          bank.scheduled[to=Voltmere].month: April
          bank.scheduled[to=Voltmere].day: 9
      - add:
          bank.transactions: {date: 2026-03-09, name: Voltmere, amount: -84.50, category: Bills, account: Bills, via: Transfer}
    changes:
      - *rent
      - *gym
      - *saving
      - *budget
      - *rent_done
      - *gym_done
      - *saving_done
      - *budget_done
      - {remove: "bank.scheduled[to=Voltmere]"}
      - {change: "reminders.items[title=Stop the Voltmere payment].done", to: true}
    solution:
      - *chores
      - tap: {text: circle, row: Voltmere}
      - open_app: Finchmoor
      - back
      - tap: Payments
      - tap: {type: Cell, text: Voltmere}
      - tap: Delete payment
      - tap: {within: Sheet, text: Delete payment}
    near_misses:
      - {why: takes it that Voltmere has to wait, steps: [*chores]}
