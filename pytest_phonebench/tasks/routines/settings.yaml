open:
  takes: [first]
  defaults: {second: ""}
  steps:
    - terminate: Settings
    - open_app: Settings
    - tap: <first>
    - {if_given: <second>, then: [tap: <second>]}

# Set a switch for this cell, and put back the owner's choice afterwards. `as` is a word to remember that by.
borrow_switch:
  takes: [first, switch, to, as]
  defaults: {second: ""}
  steps:
    - settings.open: {first: <first>, second: <second>}
    - remember: {as: <as>, target: {type: Switch, label: <switch>}, part: checked}
    - defer:
        - settings.open: {first: <first>, second: <second>}
        - set_switch: {target: {label: <switch>}, to: <@<as>>}
    - set_switch: {target: {label: <switch>}, to: <to>}

# As `borrow_switch`, for the first slider of a pane. `to` is a percentage.
borrow_slider:
  takes: [first, to, as]
  steps:
    - settings.open: <first>
    - remember: {as: <as>, target: {type: Slider}}
    - defer:
        - settings.open: <first>
        - set_picker: {on: {type: Slider}, value: <@<as>>}
    - set_picker: {on: {type: Slider}, value: <to>}

control_centre:
  steps:
    - home
    - edge_swipe: top_right

borrow_control_switch:
  takes: [switch, to, as]
  steps:
    - settings.control_centre
    - remember: {as: <as>, target: {type: Switch, label: <switch>}, part: checked}
    - defer:
        - settings.control_centre
        - set_switch: {target: {label: <switch>}, to: <@<as>>}
    - set_switch: {target: {label: <switch>}, to: <to>}

borrow_control_slider:
  takes: [slider, to, as]
  steps:
    - settings.control_centre
    - remember: {as: <as>, target: {type: Slider, label: <slider>}}
    - defer:
        - settings.control_centre
        - set_picker: {on: {type: Slider, label: <slider>}, value: <@<as>>}
    - set_picker: {on: {type: Slider, label: <slider>}, value: <to>}

shortcuts:
  steps:
    - settings.open: {first: General, second: Keyboard}
    - tap: Text Replacement

# Leaves the text replacements showing, ready for `settings.add_shortcut`.
reserve_shortcut:
  takes: [shortcut]
  steps:
    - settings.shortcuts
    - absent: {type: Cell, text: <shortcut>}

add_shortcut:
  takes: [shortcut, phrase]
  defaults: {computed: ""}
  steps:
    - tap: {type: Button, text: Add}
    - type: {into: {type: TextField, label: Phrase}, text: <phrase>}
    - type: {into: {type: TextField, label: Shortcut}, text: <shortcut>, computed: <computed>}
    - tap: Save
