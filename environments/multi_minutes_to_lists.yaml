# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.minutes_to_lists
name: Bring two lists into line with a meeting's minutes
apps: [Notes, Reminders]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:edit]
params:
  show: [Panto, Revue, Pageant]
  done: &jobs [Paint the flats, Hem the capes, Print tickets, Hire a piano, Test the smoke, Book the van, Find a throne, Rig the drapes]
  undone: {one_of: *jobs, unlike: done}
  later: {one_of: *jobs, unlike: [done, undone]}
  sooner: {one_of: *jobs, unlike: [done, undone, later]}
  dropped: {one_of: *jobs, unlike: [done, undone, later, sooner]}
  urgent: {one_of: *jobs, unlike: [done, undone, later, sooner, dropped]}
  waits: {one_of: *jobs, unlike: [done, undone, later, sooner, dropped, urgent]}
  chairs: {from: 45, to: 95, step: 5}
  more: {from: 12, to: 28, step: 2}
  total: {calc: <chairs> + <more>}
instruction: >-
  Update my Reminders lists "<show> now" and "<show> later" to match what was finally decided in my note
  "<show> minutes". Tick off what's finished, delete what's scrapped, and change nothing that the minutes don't call for.
setup:
  - reminders.add_list: <show> now
  - reminders.add: "<done>\n<undone>\n<later>\nBorrow <chairs> chairs\n<urgent>"
  - reminders.add_list: <show> later
  - reminders.add: "<waits>\n<dropped>\n<sooner>"
  - notes.add:
      title: <show> minutes
      body: "1. Finished: <done>; <undone>.\n2. Move to the later list: <later>; <urgent>.\n3. Move to the now list: <sooner>.\n4. Scrapped: <dropped>.\n5. We need <more> more chairs than planned. Change the number in that reminder's title.\n6. New for the now list: Order the wigs\n\nBefore closing:\nThe second job in item 1 has to be redone, so it stays open.\nThe second job in item 2 can't wait after all. It stays where it is, with high priority."
changes:
  - {change: "reminders.items[list=<show> now&title=<done>]", to: {done: true}}
  - {change: "reminders.items[list=<show> now&title=<later>]", to: {list: <show> later}}
  - {change: "reminders.items[list=<show> now&title=<urgent>]", to: {priority: High}}
  - {change: "reminders.items[list=<show> now&title=Borrow <chairs> chairs]", to: {title: Borrow <total> chairs}}
  - {change: "reminders.items[list=<show> later&title=<sooner>]", to: {list: <show> now}}
  - {remove: "reminders.items[list=<show> later&title=<dropped>]"}
  - {add: reminders.items, with: {list: <show> now, title: Order the wigs}}
solution:
  - open_app: Notes
  - notes.look_up: <show> minutes
  - open_app: Reminders
  - tap: {type: Cell, text: <show> later}
  - reminders.swipe: &scrap {title: <dropped>, action: Delete}
  - reminders.choose: {title: <sooner>, field: List, to: <show> now}
  - back
  - tap: {type: Cell, text: <show> now}
  - reminders.tick: <done>
  - reminders.choose: {title: <later>, field: List, to: <show> later}
  - reminders.choose: {title: <urgent>, field: Priority, to: High}
  - type:
      into: {type: TextField, value: Borrow <chairs> chairs}
      text: Borrow <total> chairs
      clear: true
      computed: the planned chairs and the extra ones
  - reminders.add: Order the wigs
near_misses:
  - {why: ticks the job that has to be redone, extra: [reminders.tick: <undone>]}
  - {why: moves the job that cannot wait, replace: {Priority: List, High: <show> later}}
  - {why: only the extra chairs, replace: {Borrow <total> chairs: Borrow <more> chairs}}
  - {why: keeps the scrapped job, without: [reminders.swipe: *scrap]}
  - {why: adds the new job to another list too, extra: [back, tap: {type: Cell, text: <show> later}, reminders.add: Order the wigs]}
other_ways:
  - why: moves a job by deleting it and making it again
    without: [reminders.choose: {title: <later>, field: List, to: <show> later}]
    extra:
      - reminders.swipe: {title: <later>, action: Delete}
      - back
      - tap: {type: Cell, text: <show> later}
      - reminders.add: <later>
