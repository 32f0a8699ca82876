# For a setup: an entry in the Everyday account. Money out is negative.
entry:
  takes: [date, name, amount, category]
  defaults: {via: Debit card, note: ""}
  steps:
    - add:
        bank.transactions:
          {date: <date>, name: <name>, amount: <amount>, category: <category>, account: Everyday, via: <via>, note: <note>}

# Fills in an open transfer or scheduled payment.
fill:
  takes: [to, amount]
  defaults: {from: "", note: "", computed: ""}
  steps:
    - {if_given: <from>, then: [tap: {type: Cell, matches: "^From, "}, tap: {type: Cell, label: <from>}]}
    - tap: {type: Cell, matches: "^To, "}
    - tap: {type: Cell, label: <to>}
    - type: {into: {type: TextField, label: Amount}, text: <amount>, enter: true, computed: <computed>}
    - {if_given: <note>, then: [type: {into: {type: TextField, label: Reference}, text: <note>, enter: true}]}

# From the Accounts or the Payments tab.
transfer:
  takes: [to, amount]
  defaults: {from: "", note: "", computed: ""}
  steps:
    - tap: {matches: ^(Move money|New transfer)$}
    - bank.fill: {from: <from>, to: <to>, amount: <amount>, note: <note>, computed: <computed>}
    - tap: Review
    - tap: {within: Sheet, text: Send}
    - tap: {within: Alert, text: OK}

# From a list of transactions, and back to it.
file:
  takes: [name, category, note]
  steps:
    - tap: {type: Cell, text: <name>}
    - tap: {type: Cell, matches: "^Category, "}
    - tap: {type: Cell, label: <category>}
    - type: {into: {type: TextField, label: Note}, text: <note>}
    - back

# Searching puts the row at the top, where scrolling may leave only a sliver of it above the tab bar.
find_and_file:
  takes: [name, category, note]
  steps:
    - type: {into: {type: SearchField}, text: <name>, clear: true, enter: true}
    - bank.file: {name: <name>, category: <category>, note: <note>}
