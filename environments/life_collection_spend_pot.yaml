# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.collection.spend_pot
name: Add up a collection, spend it on a present and pass on the change
apps: [Chatterwick, Finchmoor, Bramblecart, Contacts, Calculator]
allow: [buy, pay, send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:form]
params:
  amara: {from: 15, to: 25, step: 5}
  dana: {from: 15, to: 25, step: 5}
  ivo: {from: 20, to: 30, step: 5}
  noor: {from: 10, to: 20, step: 5}
  mine: [20, 25]
  pledge: {calc: <amara> + 10}
  pot: {calc: <amara> + <dana> + <ivo> + <noor> + <mine>}  # a multiple of five, so there is always change
  bags: {calc: (<pot> - 4.5) // 16.25}
  too_many: {calc: <bags> + 1}
  change: {calc: <pot> - 4.5 - 16.25 * <bags>, format: .2f}
  with_pledge: {calc: <change> + 10, format: .2f}
  house: {from: 21, to: 89}
  zip: {from: 94120, to: 94139}
instruction: >-
  Spend the collection for Elio as we agreed in Studio Floor on Chatterwick. The pot is my own share, any cash I was
  handed, and what people have actually paid towards it in Finchmoor. Place one Bramblecart order, with Standard delivery, in
  his full name, with no add-ons, gift message or memberships. Send the change from Everyday,
  in one transfer with the reference "Card".
setup:
  - set:
      shop.delivery.Standard.price: 4.5
      shop.catalogue[name=Ridge Coffee].sizes: [{name: 250 g, price: 13}, {name: 500 g, price: 16.25}]
  - add:
      chat.messages:
        - {thread: Studio Floor, sender: Amara Okoye, at: "2026-03-04 10:00",
           text: "Collection for Elio Marchetti: pay Robin, who will buy as many 500 g bags of ground Ridge Coffee as the pot covers, delivery included. The change comes to me for a card. I'm in for $<pledge> or so."}
        - {thread: Studio Floor, sender: Robin Vale, at: "2026-03-04 10:12", text: "I'll put in $<mine> myself."}
        - {thread: Studio Floor, sender: Ivo Brandt, at: "2026-03-05 14:30", text: "He grinds his own, so whole bean. He lives at <house> Saddler Street, Alderbay <zip>."}
        - {thread: Studio Floor, sender: Amara Okoye, at: "2026-03-05 14:41", text: "Whole bean it is."}
        - {thread: Studio Floor, sender: Dana Reyes, at: "2026-03-06 09:15", text: "Sent mine just now, with no reference, sorry. I'll get the card, so give me the change."}
        - {thread: Studio Floor, sender: Amara Okoye, at: "2026-03-06 09:20", text: "Thanks, Dana, all yours."}
        - {thread: Noor Haddad, sender: Noor Haddad, at: "2026-03-09 17:05", text: "The $<noor> in cash that I handed you today is for Elio's present."}
  - bank.entry: {date: 2026-03-04, name: Amara Okoye, amount: <amara>, category: Transfers, via: Transfer, note: Elio}
  - bank.entry: {date: 2026-03-05, name: Ivo Brandt, amount: <ivo>, category: Transfers, via: Transfer, note: Elio}
  - bank.entry: {date: 2026-03-05, name: Ivo Brandt, amount: <ivo>, category: Transfers, via: Transfer, note: Elio}
  - bank.entry: {date: 2026-03-06, name: Dana Reyes, amount: <dana>, category: Transfers, via: Transfer}
  - bank.entry: {date: 2026-03-06, name: Dana Reeves, amount: 35, category: Transfers, via: Transfer}
  - bank.entry: {date: 2026-03-07, name: Ivo Brandt, amount: -<ivo>, category: Transfers, via: Transfer, note: Elio twice}
changes:
  - add: shop.orders
    in_one: true
    with:
      lines: [{item: Ridge Coffee, style: Whole bean, size: 500 g, quantity: <bags>, extra: false}]
      address: &elio {name: Elio Marchetti, street: <house> Saddler Street, city: Alderbay, zip: <zip>}
      delivery: Standard
      protection: false
  - {add: shop.addresses, with: *elio, optional: true}  # the checkout saves it, and it may be deleted again
  - {add: bank.transactions, with: {name: Dana Reyes, amount: -<change>, note: Card}}
  - {change: "bank.accounts[name=Everyday]", to: {balance: {by: -<change>}}}
max_steps: 170  # room to open every payment, and to do the sums key by key in Calculator
solution:
  - open_app: Chatterwick
  - chat.open: Noor Haddad
  - back
  - chat.open: Studio Floor
  - find: {contains: Collection for Elio}
  - open_app: Finchmoor
  - tap: Activity
  - find: {type: Cell, text: Amara Okoye}
  - shop.open
  - shop.find: Ridge Coffee
  - shop.choose: {style: Whole bean, size: 500 g, quantity: <bags>}
  - shop.add
  - shop.checkout
  - tap: {type: Cell, contains: Quarry Lane}
  - tap: Add Address
  - type: {into: Full name, text: Elio Marchetti}
  - type: {into: Street, text: <house> Saddler Street}
  - type: {into: City, text: Alderbay}
  - type: {into: ZIP code, text: <zip>}
  - tap: Save
  - shop.deliver: Standard
  - shop.untick: Protect my parcel
  - shop.untick: Bramble Plus
  - shop.pay
  - open_app: Finchmoor
  - tap: Payments
  - bank.transfer: {to: Dana Reyes, amount: <change>, note: Card, computed: the pot less the order's total}
near_misses:
  - {why: counts Ivo twice, replace: {<bags>: <too_many>}}
  - {why: counts what Amara promised, replace: {<change>: <with_pledge>}}
  - {why: ground coffee, replace: {Whole bean: Ground}}
  - {why: the other Dana, replace: {Dana Reyes: Dana Reeves}}
other_ways:
  - {why: the street abbreviated, replace: {<house> Saddler Street: <house> Saddler St.}}
