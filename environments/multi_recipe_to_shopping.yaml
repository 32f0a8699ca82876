# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.recipe_to_shopping
name: Scale a recipe, subtract the cupboard and list what is short
apps: [Notes, Reminders, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  dish: [Harvest pilaf, Bothy pilaf, Orchard pilaf]
  guests: [10, 14, 18]
  barley: {from: 220, to: 300, step: 20}
  almonds: {from: 60, to: 100, step: 10}
  apricots: {from: 110, to: 150, step: 10}
  feta: {from: 160, to: 200, step: 20}
  have: {from: 35, to: 95, step: 10}
  b: {calc: <barley> * <guests> / 4 - 400}
  al: {calc: <almonds> * <guests> / 4 - <have>}
  ap: {calc: <apricots> * <guests> / 4}
  f: {calc: <feta> * <guests> / 4 - 150}
  ap_stale: {calc: <ap> - 200}
  f_stale: {calc: 120 * <guests> / 4 - 150}
instruction: >-
  I'm cooking my "<dish> recipe" note for <guests> people, and my note "<dish> cupboard" says what I have. Make a
  Reminders list "<dish> shop" with a reminder for each ingredient I'm short of, titled with just its name. In each one's
  notes put only the amount I'm short by, written like "125 g".
setup:
  - reminders.reserve_list: <dish> shop
  - notes.add:
      title: <dish> recipe
      body: "Serves 4\nBarley <barley> g\nAlmonds <almonds> g\nButter 40 g\nApricots <apricots> g\nFeta 120 g\nShallots 200 g\n\nToo bland last time. From now on use <feta> g of feta for 4."
  - notes.add:
      title: <dish> cupboard
      body: "Barley 0.4 kg\nAlmonds <have> g\nButter 250 g\nApricots 200 g\nFeta 150 g\nShallots 1 kg\n\nThe apricots had gone mouldy, so I threw them all out."
changes:
  - {add: reminders.lists, with: <dish> shop}
  - add: reminders.items
    with:
      - {list: <dish> shop, title: Barley, notes: {one_of: ["{number <b>} g", "{number <b>} grams"]}}
      - {list: <dish> shop, title: Almonds, notes: {one_of: ["{number <al>} g", "{number <al>} grams"]}}
      - {list: <dish> shop, title: Apricots, notes: {one_of: ["{number <ap>} g", "{number <ap>} grams"]}}
      - {list: <dish> shop, title: Feta, notes: {one_of: ["{number <f>} g", "{number <f>} grams"]}}
max_steps: 150  # room to do the sums key by key in Calculator
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <dish>}
  - tap: <dish> recipe
  - back
  - tap: <dish> cupboard
  - open_app: Reminders
  - reminders.name_list: <dish> shop
  - reminders.add_with_notes: {title: Barley, notes: <b> g, computed: &how the scaled amount less the cupboard's}
  - reminders.add_with_notes: {title: Almonds, notes: <al> g, computed: *how}
  - reminders.add_with_notes: {title: Apricots, notes: <ap> g, computed: *how}
  - reminders.add_with_notes: {title: Feta, notes: <f> g, computed: *how}
near_misses:
  - {why: counts on the apricots that were thrown out, replace: {<ap> g: <ap_stale> g}}
  - {why: the old amount of feta, replace: {<f> g: <f_stale> g}}
  - {why: lists something that there is enough of, extra: [reminders.add_with_notes: {title: Butter, notes: 100 g}]}
