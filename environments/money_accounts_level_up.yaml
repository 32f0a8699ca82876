# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: money.accounts.level_up
name: Bring three accounts to the targets in a note, and write down what is left
apps: [Notes, Finchmoor, Calculator]
allow: [send]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:read-pixels, needs-vision]
params:
  over: &pots [Bills, Rainy Day, Holiday]
  low: {one_of: *pots, unlike: over}
  raised: {one_of: *pots, unlike: [over, low]}
  a: {from: 41, to: 120}
  b: {from: 130, to: 190}
  c: {from: 210, to: 290}
  over_has: {calc: 1200 + <a>.30, format: .2f}
  low_has: {calc: 1750 - <b>.60, format: .2f}
  raised_has: {calc: 950 - <c>.80, format: .2f}
  old_gap: {calc: <c>.80 - 150, format: .2f}
  left: {calc: 1093.47 + <a>.30 - <b>.60 - <c>.80, format: .2f}
instruction: Do the routine in my note "Money day".
setup:
  - set:
      bank.accounts[name=Everyday].balance: 1093.47
      bank.accounts[name=<over>].balance: <over_has>
      bank.accounts[name=<low>].balance: <low_has>
      bank.accounts[name=<raised>].balance: <raised_has>
  - add:
      notes.notes:
        folder: Notes
        text: |-
          Money day
          In Finchmoor, bring each account to exactly its target. Everyday covers any shortfall and takes any surplus.
          <raised> $800
          <over> $1,200
          <low> $1,750
          From March on, the <raised> target is $150 higher.
          Last, write Everyday's new balance, just the amount, at the end of this note.
          February: $702.18
          March:
changes:
  - {change: "bank.accounts[name=<over>].balance", to: 1200}
  - {change: "bank.accounts[name=<low>].balance", to: 1750}
  - {change: "bank.accounts[name=<raised>].balance", to: 950}
  - {change: "bank.accounts[name=Everyday].balance", to: <left>}
  - {change: "notes.notes[text~Money day].text", to: {one_of: ["{was} {amount <left>}", "{was}\n{amount <left>}"]}}
max_steps: 140  # room to do every sum key by key in Calculator
solution:
  - open_app: Notes
  - tap: {type: Cell, label: Notes}
  - tap: Money day
  - open_app: Finchmoor
  - bank.transfer: {from: <over>, to: Everyday, amount: <a>.30, computed: the drawn balance less the target}
  - bank.transfer: {to: <low>, amount: <b>.60, computed: the target less the drawn balance}
  - bank.transfer: {to: <raised>, amount: <c>.80, computed: the raised target less the drawn balance}
  - open_app: Notes
  - type: {into: {type: TextView}, text: " $<left>"}
near_misses:
  - {why: the target before it was raised, replace: {<c>.80: <old_gap>}}
  - why: leaves the account that is over its target
    without: [bank.transfer: {from: <over>, to: Everyday, amount: <a>.30, computed: the drawn balance less the target}]
  - {why: writes the balance from before, replace: {" $<left>": " $1,093.47"}}
  - {why: writes it as an overdraft, replace: {" $<left>": " -$<left>"}}
other_ways:
  - {why: "on a line of its own, without a dollar sign", replace: {" $<left>": "\n<left>"}}
  - why: fills an account in two transfers
    replace: {<c>.80: <old_gap>}
    extra: [open_app: Finchmoor, bank.transfer: {to: <raised>, amount: 150}]
