search:
  takes: [name]
  steps:
    - terminate: Messages
    - open_app: Messages
    - while_seen: {target: {name: BackButton}, then: [back]}
    - type: {into: {type: SearchField}, text: <name>}

# Make sure that there is no conversation with this person, so that a draft to them can be removed afterwards.
reserve:
  takes: [name]
  steps:
    - messages.search: <name>
    - absent: {type: Cell, matches: "^<name>, "}
    - defer:
        - messages.search: <name>
        - while_seen:
            target: {type: Cell, matches: "^<name>, "}
            then:
              - swipe: {on: {type: Cell, matches: "^<name>, "}, direction: left}
              - tap: {type: Button, text: Delete}
              - tap: {within: Sheet, text: Delete}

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
