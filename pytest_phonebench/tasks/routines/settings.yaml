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
