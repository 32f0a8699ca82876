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

# A search hit may have no text of its own for the title, only a label that starts with it.
touch:
  takes: [title]
  defaults: {verb: tap}
  steps:
    - if_seen:
        target: &titled {type: Cell, text: <title>}
        scroll: true
        then: [<verb>: *titled]
        otherwise: [<verb>: {type: Cell, matches: '(?i)^<title>, '}]

open:
  takes: [title]
  steps:
    - notes.search: <title>
    - notes.touch: <title>

reserve:
  takes: [title]
  steps:
    - notes.search: <title>
    - absent: {type: Cell, text: <title>}
    - absent: {type: Cell, matches: '(?i)^<title>, modified '}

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
    - notes.touch: <title>

reserve_folder:
  takes: [folder]
  steps:
    - notes.folders
    - absent: {type: Cell, text: <folder>}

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
    - notes.touch: {title: <title>, verb: long_press}
    - tap: {type: Button, matches: '(?i)^<command>( Note)?$'}

move:
  takes: [title, folder]
  steps:
    - notes.command: {title: <title>, command: Move}
    - tap: {type: Cell, text: <folder>}
