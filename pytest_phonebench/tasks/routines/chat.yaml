# These start from Chatterwick's list of chats or, where they act on messages, from inside a chat.
open:
  takes: [thread]
  steps:
    - tap: {type: Cell, text: <thread>}

details:
  takes: [thread]
  steps:
    - chat.open: <thread>
    - tap: {label: CHTNavItemView}

mute:
  takes: [thread, span]
  steps:
    - chat.details: <thread>
    - tap: {label: CHTActionTileView, nth: 2}
    - tap: {within: Sheet, text: <span>}
    - back
    - back

send:
  steps:
    - tap: {label: CHTComposerActionView, nth: 2}

say:
  takes: [text]
  defaults: {computed: ""}
  steps:
    - type: {into: {type: TextView}, text: <text>, computed: <computed>}
    - chat.send

# `nth` counts the reactions from the left: star, check mark, heart, moon, flag.
react:
  takes: [to, nth]
  steps:
    - long_press: {type: Cell, contains: <to>}
    - tap: React
    - tap: {label: CHTReactionItemView, nth: <nth>}

begin_group:
  steps:
    - tap: {label: CHTNavItemView, nth: 2}
    - tap: {label: CHTBannerActionView}

choose:
  takes: [name]
  steps:
    - tap: {type: Cell, text: <name>}

name_group:
  takes: [name]
  steps:
    - tap: {label: CHTNavItemView}
    - type: {into: Group name, text: <name>}
    - tap: {label: CHTNavItemView}
