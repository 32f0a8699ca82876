folders:
  steps:
    - terminate: Notes
    - open_app: Notes
    - while_seen: {target: {name: BackButton}, then: [back]}

search:
  takes: [title]
  steps:
    - notes.folders
    - type: {into: {type: SearchField}, text: <title>}

open:
  takes: [title]
  steps:
    - notes.search: <title>
    - tap: {type: Cell, text: <title>}

reserve:
  takes: [title]
  steps:
    - notes.search: <title>
    - absent: {type: Cell, text: <title>}
    - defer:
        - notes.search: <title>
        - while_seen:
            target: {type: Cell, text: <title>}
            then:
              - swipe: {on: {type: Cell, text: <title>}, direction: left}
              - tap: {type: Button, text: Delete}

add:
  takes: [title, body]
  steps:
    - notes.reserve: <title>
    - notes.folders
    - tap: New note
    - type: {text: "<title>\n<body>", enter: false}
