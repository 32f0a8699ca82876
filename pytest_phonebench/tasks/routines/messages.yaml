list:
  steps:
    - terminate: Messages
    - open_app: Messages
    - tap: {type: Button, text: Continue, optional: true}
    - while_seen: {target: {name: BackButton}, then: [back]}

# A conversation that is found is a Cell with the name alone. In the list, a comma and more follow the name.
search:
  takes: [name]
  steps:
    - messages.list
    - type: {into: {type: SearchField}, text: <name>}

# Make sure that there is no conversation with this person.
reserve:
  takes: [name]
  steps:
    - messages.list
    - absent: {type: Cell, matches: "^<name>, "}
    - type: {into: {type: SearchField}, text: <name>}
    - absent: {type: Cell, text: <name>}

# A conversation whose row has been swiped.
delete:
  steps:
    - tap: {name: trash}
    - tap: {type: Button, text: Delete, nth: -1} # in a sheet or an alert
    - tap: {within: Alert, text: OK, optional: true} # the first deletion is explained

write:
  takes: [text]
  defaults: {computed: ""}
  steps:
    - type: {into: {type: TextField, label: Message}, text: <text>, computed: <computed>}

compose:
  takes: [name]
  steps:
    - tap: Compose
    - type: {into: {type: TextField, label: "To:"}, text: <name>}
    - tap: {type: Cell, text: <name>}

# The app is not ended first, since iOS may not keep a new message that was left open.
open_draft:
  takes: [name]
  steps:
    - open_app: Messages
    - if_seen:
        target: {type: TextField, label: Message}
        otherwise: [tap: {type: Cell, matches: "^<name>, "}]
