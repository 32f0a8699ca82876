# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: web.recipe.shopping
name: Scale a recipe for the guests and list what is left to buy
apps: [Messages, Safari, Reminders, Calculator]
allow: [send, delete]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:carry-over]
params:
  eaters: [6, 10, 14]
  invited: {calc: <eaters> + 2}
  beans: {from: 360, to: 480, step: 20}
  tomatoes: {from: 220, to: 340, step: 20}
  feta: {from: 100, to: 140, step: 20}
  barley: {from: 150, to: 190, step: 10}
  spinach: {from: 60, to: 90, step: 10}
  all_beans: {calc: <beans> * <eaters> / 4}
  all_tomatoes: {calc: <tomatoes> * <eaters> / 4}
  all_barley: {calc: <barley> * <eaters> / 4}
  all_feta: {calc: <feta> * <eaters> / 4}
  all_spinach: {calc: <spinach> * <eaters> / 4}
  misprint: {calc: 20 * <eaters> / 4}
  too_many: {calc: <beans> * <invited> / 4}
instruction: >-
  Sam and I are cooking supper; our texts say what and for how many. The recipe is on slowspoon.example. Add each weighed
  ingredient that Sam isn't bringing to my Groceries list in Reminders, scaled to the number eating and written like
  "Leeks 450 g". Then answer Sam's last question in one text with just the amount, like "75 g".
setup:
  - set:
      safari.sites[host=slowspoon.example].pages[path=stew].blocks:
        - {heading: Butter bean stew}
        - {text: Serves 4.}
        - {left: Butter beans, right: "{beans} g"}
        - {left: Tomatoes, right: "{tomatoes} g"}
        - {left: Barley, right: 20 g}
        - {left: Spinach, right: "{spinach} g"}
        - {left: Feta, right: "{feta} g"}
        - {text: "Simmer the barley with the tomatoes and a pint of water until it is tender, which takes about forty minutes."}
        - {text: "Add the beans and cook for ten minutes more, stirring now and then so that nothing catches."}
        - {text: "Take the pan off the heat, stir in the spinach, and crumble the feta over each bowl."}
        - {link: One of these amounts has been corrected, path: corrections}
      safari.sites[host=slowspoon.example].pages[path=corrections].blocks:
        - {heading: Corrections}
        - {text: "Butter bean stew: the barley should be {barley} g, not 20 g."}
        - {text: "Butter bean bake: cover the dish for the first ten minutes."}
      safari.facts.beans: <beans>
      safari.facts.tomatoes: <tomatoes>
      safari.facts.feta: <feta>
      safari.facts.barley: <barley>
      safari.facts.spinach: <spinach>
  - add:
      messages.messages:
        - {chat: Sam Underhill, at: "2026-03-07 10:15", text: "Butter bean bake for Friday? We're <invited>, counting us."}
        - {chat: Sam Underhill, at: "2026-03-07 10:30", mine: true, text: "Let's do the stew. Not the quick one."}
        - {chat: Sam Underhill, at: "2026-03-07 10:32", text: "Stew it is. I'll bring the tomatoes."}
        - {chat: Sam Underhill, at: "2026-03-09 18:05", text: "Ivo and Noor can't come after all."}
        - {chat: Sam Underhill, at: "2026-03-09 18:09", text: "No tomatoes left here, sorry. I'll bring the feta instead."}
        - {chat: Sam Underhill, at: "2026-03-09 18:10", text: "How many grams of it should I bring?"}
changes:
  - add: reminders.items
    with:
      - list: Groceries
        title:
          one_of:
            - "Butter beans {number <all_beans>} g"
            - "Butter beans {number <all_beans>} grams"
            - "Beans {number <all_beans>} g"
            - "Beans {number <all_beans>} grams"
      - {list: Groceries, title: {one_of: ["Tomatoes {number <all_tomatoes>} g", "Tomatoes {number <all_tomatoes>} grams"]}}
      - {list: Groceries, title: {one_of: ["Barley {number <all_barley>} g", "Barley {number <all_barley>} grams"]}}
      - {list: Groceries, title: {one_of: ["Spinach {number <all_spinach>} g", "Spinach {number <all_spinach>} grams"]}}
  - add: messages.messages
    with:
      chat: Sam Underhill
      text: {one_of: ["{number <all_feta>} g", "{number <all_feta>} grams", "{number <all_feta>}"]}
max_steps: 90  # room to do the sums key by key in Calculator
solution:
  - open_app: Messages
  - tap: {type: Cell, text: Sam Underhill}
  - open_app: Safari
  - safari.go: slowspoon.example
  - safari.follow: Butter bean stew
  - safari.follow: One of these amounts has been corrected
  - open_app: Reminders
  - tap: Continue
  - tap: {type: Cell, text: Groceries}
  - &new {tap: New Reminder}
  - type: {text: Butter beans <all_beans> g, computed: &scaled scaled from four eaters}
  - *new
  - type: {text: Tomatoes <all_tomatoes> g, computed: *scaled}
  - *new
  - type: {text: Barley <all_barley> g, computed: *scaled}
  - *new
  - type: {text: Spinach <all_spinach> g, computed: *scaled}
  - open_app: Messages
  - messages.write: {text: <all_feta> g, computed: *scaled}
  - tap: Send
near_misses:
  - {why: the misprinted barley, replace: {Barley <all_barley> g: Barley <misprint> g}}
  - {why: for all who were invited, replace: {Butter beans <all_beans> g: Butter beans <too_many> g}}
  - {why: buys the feta and not the tomatoes, replace: {Tomatoes <all_tomatoes> g: Feta <all_feta> g}}
  - {why: tells Sam the amount for four, replace: {<all_feta> g: <feta> g}}
  - {why: tells Sam two amounts, replace: {<all_feta> g: <all_feta> g or <feta> g}}
other_ways:
  - {why: the unit in full, replace: {Barley <all_barley> g: Barley <all_barley> grams}}
  - {why: spelt other ways, replace: {<all_feta> g: <all_feta> grams., Barley <all_barley> g: "barley: <all_barley>g"}}
