tab:
  takes: [tab]
  steps:
    - terminate: Clock
    - open_app: Clock
    - tap: {type: Button, label: <tab>}

# `text` is a timer's label, or its length as the Clock writes it, such as "5 min".
reserve_timer:
  takes: [text]
  steps:
    - clock.tab: Timers
    - absent: {type: Cell, text: <text>}
    - defer:
        - clock.tab: Timers
        - while_seen:
            target: {type: Cell, text: <text>}
            then:
              - swipe: {on: {type: Cell, text: <text>}, direction: left}
              - tap: {type: Button, text: Delete}
