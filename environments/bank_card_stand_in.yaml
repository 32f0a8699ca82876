# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: bank.card.stand_in
name: Freeze a misused card and give another its limit
apps: [Finchmoor]
difficulty: hard
tags: [stratum:third-party, capability:slider]
params:
  hit: &cards [Debit, Online, Travel, Household, Fuel, Joint]
  safe: {one_of: *cards, unlike: hit}
  shop: [Zephyrine, Brightwick, Novaquay]
  share: {one_of: [15, 20, 30, 35, 60, 65, 70, 85]}
  other: {one_of: [10, 25, 40, 75, 90]}
  limit: {calc: <share> * 20}
  other_limit: {calc: <other> * 20}
instruction: >-
  Finchmoor shows a charge from <shop> Gadgets that I never made. Freeze the card it was put on. I'll use my Spare card
  in the meantime, so get that one working, with the same daily limit as the card you froze.
setup:
  - add:  # enough cards that a guess rarely wins
      bank.cards:
        - {name: Household, digits: "2906", expires: 10/28, limit: 1000}
        - {name: Fuel, digits: "3651", expires: 11/28, limit: 1000}
        - {name: Joint, digits: "7148", expires: 12/28, limit: 1000}
  - bank.entry: {date: 2026-02-24, name: <shop> Gadgets, amount: -149.99, category: Shopping, via: <hit> card}
  - bank.entry: {date: 2026-03-08, name: <shop> Gardens, amount: -14.50, category: Leisure, via: <safe> card}
  - set:
      bank.cards[name=<hit>].limit: <limit>
      bank.cards[name=<safe>].limit: <other_limit>
      bank.cards[name=Spare].frozen: true
changes:
  - {change: "bank.cards[name=<hit>]", to: {frozen: true}}
  - {change: "bank.cards[name=Spare]", to: {frozen: false, limit: <limit>}}
max_steps: 45  # room to look at every card
solution:
  - open_app: Finchmoor
  - tap: Activity
  - tap: {type: Cell, text: <shop> Gadgets}
  - back
  - tap: Cards
  - tap: {type: Cell, text: <hit> card}
  - set_switch: {target: Freeze card, to: "on"}
  - back
  - tap: {type: Cell, text: Spare card}
  - set_switch: {target: Freeze card, to: "off"}
  - set_picker: {on: {type: Slider}, value: <share>}
near_misses:
  - {why: the card used at the look-alike shop, replace: {<hit> card: <safe> card, <share>: <other>}}
  - {why: leaves the Spare card frozen, without: [set_switch: {target: Freeze card, to: "off"}]}
  - {why: another card's limit, replace: {<share>: <other>}}
