open:
  steps:
    - open_app: Bramblecart
    - tap: {type: Link, contains: No thanks, optional: true}

tab:
  takes: [tab]
  steps:
    - tap: {within: TabBar, text: <tab>}

find:
  takes: [item]
  steps:
    - type: {into: {type: SearchField}, text: <item>, clear: true, enter: true}
    - tap: {type: Cell, text: <item>}

# On a product's page.
choose:
  takes: [style, size]
  defaults: {quantity: "1"}
  steps:
    - tap: {type: Button, text: <style>, checked: false, optional: true}
    - tap: {type: Button, text: <size>, checked: false, optional: true}
    - while_seen: {target: {type: Cell, matches: '^Quantity, (?!<quantity>$)'}, then: [tap: Increase]}

add:
  steps:
    - tap: {type: Switch, contains: Peace of mind}
    - tap: Add to Cart
    - tap: {type: Link, contains: No thanks, optional: true}

checkout:
  steps:
    - shop.tab: Cart
    - tap: {type: Button, text: Checkout}
    - tap: {type: Link, contains: No thanks, optional: true}

deliver:
  takes: [speed]
  steps:
    - tap: {type: Cell, text: <speed>, checked: false, optional: true}

untick:
  takes: [extra]
  steps:
    - tap: {type: Switch, contains: <extra>}

pay:
  steps:
    - tap: {type: Button, matches: ^Pay}

# On an order's page.
return:
  takes: [item, reason, refund]
  steps:
    - tap: {within: NavigationBar, text: Return}
    - tap: {type: Cell, text: <item>}
    - tap: <reason>
    - tap: <refund>
    - tap: Submit

# For setups: an order of one line in the history. `past_line` adds more.
past_order:
  takes: [number, date, item, style, size, price]
  defaults: {quantity: "1", status: Delivered, delivery: Standard}
  steps:
    - add:
        shop.orders:
          number: BC-<number>
          date: <date>
          status: <status>
          delivery: <delivery>
          address: {name: Robin Vale, street: 18 Quarry Lane, city: Alderbay, zip: 94107}
          lines: [{item: <item>, style: <style>, size: <size>, quantity: <quantity>, price: <price>}]

past_line:
  takes: [number, item, style, size, price]
  defaults: {quantity: "1"}
  steps:
    - add:
        shop.orders[number=BC-<number>].lines:
          {item: <item>, style: <style>, size: <size>, quantity: <quantity>, price: <price>}
