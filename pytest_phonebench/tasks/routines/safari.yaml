go:
  takes: [address]
  steps:
    - type: {into: {type: TextField, label: Address}, text: <address>, enter: true}

follow:
  takes: [link]
  steps:
    - tap: {type: Link, text: <link>}
