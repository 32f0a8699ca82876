lists:
  steps:
    - terminate: Reminders
    - open_app: Reminders
    - tap: {type: Button, text: Continue, optional: true}
    - tap: {type: Button, text: Not Now, optional: true}
    - while_seen: {target: {name: BackButton}, then: [back]}

open_list:
  takes: [list]
  steps:
    - reminders.lists
    - tap: {type: Cell, text: <list>}

# Removing the list removes all that the cell put in it.
reserve_list:
  takes: [list]
  steps:
    - reminders.lists
    - absent: {type: Cell, text: <list>}
    - defer:
        - reminders.lists
        - while_seen:
            target: {type: Cell, text: <list>}
            scroll: true
            then:
              - swipe: {on: {type: Cell, text: <list>}, direction: left}
              - tap: {type: Button, text: Delete}
              - tap: {within: Alert, text: Delete, optional: true}

# Leaves the new list open, ready for `reminders.add`.
add_list:
  takes: [list]
  steps:
    - reminders.reserve_list: <list>
    - tap: Add List
    - type: {into: List Name, text: <list>}
    - tap: {within: NavigationBar, text: Done}

add:
  takes: [title]
  steps:
    - tap: {type: Button, text: New Reminder}
    - type: {text: <title>, enter: false}
    - tap: {within: NavigationBar, text: Done}
