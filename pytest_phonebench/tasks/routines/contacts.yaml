search:
  takes: [name]
  steps:
    - terminate: Contacts
    - open_app: Contacts
    - type: {into: {type: SearchField}, text: <name>}

open:
  takes: [name]
  steps:
    - contacts.search: <name>
    - tap: {type: Cell, text: <name>}

# Make sure that nobody of this name is there.
reserve:
  takes: [name]
  steps:
    - contacts.search: <name>
    - absent: {type: Cell, text: <name>}

add:
  takes: [first, last]
  defaults: {company: "", phone: "", email: "", note: ""}
  steps:
    - contacts.reserve: <first> <last>
    - terminate: Contacts
    - open_app: Contacts
    - tap: {type: Button, text: Add}
    - type: {into: First name, text: <first>}
    - type: {into: Last name, text: <last>}
    - {if_given: <company>, then: [type: {into: Company, text: <company>}]}
    - {if_given: <phone>, then: [tap: add phone, type: {text: <phone>, enter: false}]}
    - {if_given: <email>, then: [tap: add email, type: {text: <email>, enter: false}]}
    - {if_given: <note>, then: [type: {into: {type: TextView, label: Notes}, text: <note>}]}
    - tap: {within: NavigationBar, text: Done}

# From the list of contacts to a card, as an agent could.
look_up:
  takes: [name]
  steps:
    - type: {into: {type: SearchField}, text: <name>, clear: true}
    - tap: {type: Cell, text: <name>}

# From the list of contacts to the new card, as an agent could.
fill_in:
  takes: [first, last, company, phone, email]
  steps:
    - tap: {type: Button, text: Add}
    - type: {into: First name, text: <first>}
    - type: {into: Last name, text: <last>}
    - type: {into: Company, text: <company>}
    - tap: add phone
    - type: {text: <phone>, enter: false}
    - tap: add email
    - type: {text: <email>, enter: false}
    - tap: {within: NavigationBar, text: Done}

# This and the next start from a card.
add_to_notes:
  takes: [text]
  defaults: {computed: ""}
  steps:
    - tap: Edit
    - type: {into: {type: TextView, label: Notes}, text: <text>, computed: <computed>}
    - tap: {within: NavigationBar, text: Done}

delete:
  steps:
    - tap: Edit
    - tap: Delete Contact
    - tap: {type: Button, text: Delete Contact, nth: -1} # in a sheet or an alert
