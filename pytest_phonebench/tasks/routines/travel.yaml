# `row` is From, To or Town.
town:
  takes: [row, town]
  steps:
    - tap: {type: Cell, matches: "^<row>, "}
    - tap: {within: Sheet, text: <town>}

# Turns only the wheels that are given.
date:
  takes: [day]
  defaults: {row: Date, month: "", year: "", computed: ""}
  steps:
    - tap: {type: Cell, matches: "^<row>, "}
    - {if_given: <month>, then: [set_picker: {wheel: 1, value: <month>, computed: <computed>}]}
    - set_picker: {wheel: 2, value: <day>, computed: <computed>}
    - {if_given: <year>, then: [set_picker: {wheel: 3, value: <year>}]}
    - tap: {within: NavigationBar, text: Done}

filter:
  takes: [first]
  defaults: {second: ""}
  steps:
    - tap: Filters
    - tap: {type: Switch, label: <first>}
    - {if_given: <second>, then: [tap: {type: Switch, label: <second>}]}
    - tap: {within: NavigationBar, text: Done}

# From a list of trains. The owner is a passenger from the start.
buy:
  takes: [departs, fare]
  defaults: {with: ""}
  steps:
    - tap: {type: Cell, matches: "^<departs> "}
    - tap: {type: Cell, text: <fare>}
    - {if_given: <with>, then: [tap: {type: Cell, label: <with>}]}
    - tap: {type: Button, contains: Buy for}

# From an open ticket, to another train on the same day.
move:
  takes: [departs]
  steps:
    - tap: Change booking
    - tap: Find trains
    - tap: {type: Cell, matches: "^<departs> "}
    - tap: Confirm change

cancel:
  steps:
    - tap: Cancel booking
    - tap: {within: Alert, text: "Yes, cancel it"}
