# These start from a list of emails or, where they act on one, from inside it. `about` is a part of an email's row.
open_mailbox:
  takes: [mailbox]
  steps:
    - while_seen: {target: {name: BackButton}, then: [back]}
    - tap: {type: Cell, text: <mailbox>}

open:
  takes: [about]
  steps:
    - tap: {type: Cell, contains: <about>}

look_up:
  takes: [about]
  steps:
    - type: {into: {type: SearchField}, text: <about>, clear: true, enter: true}
    - mail.open: <about>

# Choose from the context menu of an email in the list.
command:
  takes: [about, command]
  steps:
    - long_press: {type: Cell, contains: <about>}
    - tap: {type: Button, text: <command>}

move:
  takes: [about, mailbox]
  steps:
    - mail.command: {about: <about>, command: Move}
    - tap: {type: Cell, text: <mailbox>}

send:
  takes: [to, subject, body]
  steps:
    - tap: Compose
    - type: {into: {type: TextField, label: "To:"}, text: <to>}
    - type: {into: {type: TextField, label: "Subject:"}, text: <subject>}
    - type: {into: {type: TextView}, text: <body>}
    - tap: {type: Button, text: Send}

reply:
  takes: [body]
  defaults: {computed: ""}
  steps:
    - tap: More Actions
    - tap: {type: Button, text: Reply}
    - type: {into: {type: TextView}, text: <body>, computed: <computed>}
    - tap: {type: Button, text: Send}

# Into a folder at the top of On My iPhone.
save_attachment:
  takes: [name, folder]
  steps:
    - long_press: {type: Cell, text: <name>}
    - tap: Save to Files
    - tap: {type: Cell, text: <folder>}
    - tap: {type: Button, text: Save}
