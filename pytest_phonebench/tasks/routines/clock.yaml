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

# No alarm's label holds this text. Leaves the alarms showing.
reserve_alarms:
  takes: [text]
  steps:
    - clock.tab: Alarms
    - absent: {type: Cell, contains: <text>}

set_time:
  takes: [hour, minute, half]
  defaults: {computed: ""}
  steps:
    - set_picker: {wheel: 1, value: <hour>, computed: <computed>}
    - set_picker: {wheel: 2, value: <minute>, computed: <computed>}
    - set_picker: {wheel: 3, value: <half>, computed: <computed>}

# From the list of alarms. It repeats on `day` and `second_day`, if they are given.
add_alarm:
  takes: [hour, minute, half, label]
  defaults: {day: "", second_day: "", computed: ""}
  steps:
    - tap: {type: Button, text: Add}
    - clock.set_time: {hour: <hour>, minute: <minute>, half: <half>, computed: <computed>}
    - type: {into: {type: TextField}, text: <label>, clear: true, enter: true}
    - if_given: <day>
      then: [tap: Repeat, tap: Every <day>, {if_given: <second_day>, then: [tap: Every <second_day>]}, back]
    - clock.save

save:
  steps:
    - tap: {within: NavigationBar, type: Button, matches: ^(Save|Done)$}

reserve_city:
  takes: [city]
  steps:
    - clock.tab: World Clock
    - absent: {type: Cell, text: <city>}

# This and the next start from the World Clock.
add_city:
  takes: [city]
  steps:
    - tap: {type: Button, text: Add}
    - type: {into: {type: SearchField}, text: <city>}
    - tap: {type: Cell, contains: "<city>,"}

remove_city:
  takes: [city]
  steps:
    - swipe: {on: {type: Cell, text: <city>}, direction: left}
    - tap: {type: Button, text: Delete}
