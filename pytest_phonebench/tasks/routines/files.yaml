# These act in the folder that is showing. `folder` is one at the top of On My iPhone.
open_folder:
  takes: [folder]
  steps:
    - while_seen: {target: {name: BackButton}, then: [back]}
    - tap: {type: Cell, text: On My iPhone}
    - tap: {type: Cell, text: <folder>}

# Open a file, or an attachment in Mail, and close it again.
glance:
  takes: [name]
  steps:
    - tap: {type: Cell, text: <name>}
    - tap: {type: Button, text: Done}

command:
  takes: [name, command]
  steps:
    - long_press: {type: Cell, text: <name>}
    - tap: {type: Button, text: <command>}

rename:
  takes: [name, to]
  steps:
    - files.command: {name: <name>, command: Rename}
    - type: {into: {type: TextField}, text: <to>, clear: true}
    - tap: {type: Button, text: Done}

move:
  takes: [name, folder]
  steps:
    - files.command: {name: <name>, command: Move}
    - tap: {type: Cell, text: <folder>}
    - tap: {type: Button, text: Move}
