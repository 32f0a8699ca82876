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

reserve_list:
  takes: [list]
  steps:
    - reminders.lists
    - absent: {type: Cell, text: <list>}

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

open_with_completed:
  takes: [list]
  steps:
    - reminders.open_list: <list>
    - tap: More
    - if_seen: {target: Hide Completed, then: [tap: Hide Completed, tap: More]}
    - tap: Show Completed

# From the top screen to the new list, as an agent could.
name_list:
  takes: [list]
  steps:
    - tap: Add List
    - type: {into: List Name, text: <list>}
    - tap: {within: NavigationBar, text: Done}

# The rest start from an open list. Return begins the next reminder, so `reminders.add` takes several, one to a line.
add_with_notes:
  takes: [title, notes]
  defaults: {computed: ""}
  steps:
    - tap: {type: Button, text: New Reminder}
    - type: {text: <title>, enter: false}
    - reminders.details: <title>
    - type: {into: {name: Notes text view}, text: <notes>, computed: <computed>}
    - reminders.save

# The button shows only while the reminder is edited, in its row or in the bar over the keyboard.
details:
  takes: [title]
  steps:
    - find: {type: TextField, value: <title>}
    - if_seen:
        target: &in_row {label: Edit Details, row: "<title>,"}
        otherwise: [tap: {type: TextField, value: <title>}]
    - if_seen: {target: *in_row, then: [tap: *in_row], otherwise: [tap: {label: Edit Details}]}

# Close the details, and then end the editing of the row if that goes on.
save:
  steps:
    - tap: {within: NavigationBar, text: Done}
    - tap: {within: NavigationBar, text: Done, optional: true}

tick:
  takes: [title]
  steps:
    - tap: {label: circle, row: "<title>,"}

# `action` is Delete, Flag or Unflag.
swipe:
  takes: [title, action]
  steps:
    - swipe: {on: {type: Cell, contains: "<title>,"}, direction: left}
    - tap: {type: Button, text: <action>}

# `field` is List or Priority.
choose:
  takes: [title, field, to]
  steps:
    - reminders.details: <title>
    - tap: {type: Cell, text: <field>}
    - tap: {type: Cell, text: <to>}
    - reminders.save

# For a reminder that has no date yet. `day` is counted from today and has its sign, such as +12.
set_due:
  takes: [title, day]
  steps:
    - reminders.details: <title>
    - set_switch: {target: {label: Date}, to: "on"}
    - if_seen: # a phone explains the first date, and then asks to send notifications
        target: Never Miss a Reminder
        then: [tap: Continue, tap: {within: Alert, type: Button, nth: 1, optional: true}]
    - calendar.pick_day: <day>
    - reminders.save
