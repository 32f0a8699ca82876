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

# From any list to a note, as an agent could.
look_up:
  takes: [title]
  steps:
    - type: {into: {type: SearchField}, text: <title>, clear: true}
    - tap: {type: Cell, text: <title>}

# Reserve it before adding notes: it is removed last, and only if it is empty, since an agent may have moved the
# owner's notes into it.
reserve_folder:
  takes: [folder]
  steps:
    - notes.folders
    - absent: {type: Cell, text: <folder>}
    - defer:
        - notes.folders
        - while_seen:
            target: {type: Cell, text: <folder>}
            scroll: true
            then:
              - swipe: {on: {type: Cell, text: <folder>, value: No Notes}, direction: left}
              - tap: {type: Button, text: Delete}
              - tap: {within: Alert, contains: Delete, optional: true}

# From the list of folders.
add_folder:
  takes: [folder]
  steps:
    - tap: New folder
    - type: {into: {type: TextField}, text: <folder>, clear: true}
    - tap: {type: Button, text: Done}

open_folder:
  takes: [folder]
  steps:
    - notes.folders
    - tap: {type: Cell, text: <folder>}

# Choose from the context menu of a note in the list that is showing.
command:
  takes: [title, command]
  steps:
    - long_press: {type: Cell, text: <title>}
    - tap: {type: Button, text: <command>}

move:
  takes: [title, folder]
  steps:
    - notes.command: {title: <title>, command: Move}
    - tap: {type: Cell, text: <folder>}
