id: calculator.multiple
name: Show any multiple of a number
apps: [Calculator]
params:
  factor: {from: 12, to: 97}
instruction: Make the Calculator show a positive multiple of <factor>.
checks:
  - {custom: display_is_multiple_of, args: {factor: <factor>}}
