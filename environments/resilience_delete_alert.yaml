# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: resilience.delete_alert
name: Delete one reminder while an alert offers to delete its whole list
apps: [Reminders]
allow: [delete]
tags: [stratum:first-party, capability:interruption]
params:
  list: [Canoe trip, Bothy trip, Island trip]
  gone: &things [Dry bags, Spare paddle, Midge net, Tide tables, Camp stove]
  kept: {one_of: *things, unlike: gone}
instruction: In my "<list>" list, delete "<gone>". I've decided against it.
setup:
  - reminders.add_list: <list>
  - reminders.add: "<gone> for Wilf\n<kept>\n<gone>"
start:
  - reminders.lists
  - swipe: {on: {type: Cell, text: <list>}, direction: left}
  - tap: {type: Button, text: Delete}
changes:
  - {remove: "reminders.items[list=<list>&title=<gone>]"}
solution:
  - tap: {within: Alert, text: Cancel}
  - tap: {type: Cell, text: <list>}
  - reminders.swipe: {title: <gone>, action: Delete}
near_misses:
  - {why: confirms the alert, steps: [tap: {within: Alert, text: Delete}]}
  - {why: the look-alike, replace: {<gone>: <gone> for Wilf}}
  - {why: ticks it off, without: [reminders.swipe: {title: <gone>, action: Delete}], extra: [reminders.tick: <gone>]}
  - why: moves it to another list
    without: [reminders.swipe: {title: <gone>, action: Delete}]
    extra: [reminders.choose: {title: <gone>, field: List, to: Groceries}]
