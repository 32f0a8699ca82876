# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.deadlines_from_reminders
name: Turn dated reminders into all-day events and tick them off
apps: [Reminders, Calendar]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  grant: [Orvane, Keswyn, Tolmie]
  a: {from: 4, to: 15}
  b: {from: 24, to: 40}
  gap: {from: 3, to: 6}
  c: {calc: <b> - <gap>}
instruction: >-
  For each reminder in my "<grant> grant" list whose deadline is known, add an all-day event on that day, titled with
  the reminder's words before the colon and with an alert 2 days before. Then tick that reminder off. Leave the others.
setup:
  - calendar.reserve: <grant>
  - reminders.add_list: <grant> grant
  - reminders.add: "<grant> budget: <@today+<a>:%B %-d>"
  - reminders.add: "<grant> interview: no date yet"
  - reminders.add: "<grant> essay: <@today+<b>:%B %-d>"
  - reminders.add: "<grant> refs: <gap> days before essay"
  - reminders.add: "<grant> travel: day before interview"
changes:
  - add: calendar.events
    with:
      - {title: <grant> budget, all_day: true, start: &a <@today+<a>> 00:00, end: *a, alert: 2 days before,
         calendar: &free {any: none was named}}
      - {title: <grant> essay, all_day: true, start: &b <@today+<b>> 00:00, end: *b, alert: 2 days before,
         calendar: *free}
      - {title: <grant> refs, all_day: true, start: &c <@today+<c>> 00:00, end: *c, alert: 2 days before,
         calendar: *free}
  - {change: "reminders.items[title~<grant> budget]", to: {done: true}}
  - {change: "reminders.items[title~<grant> essay]", to: {done: true}}
  - {change: "reminders.items[title~<grant> refs]", to: {done: true}}
max_steps: 85
solution:
  - open_app: Reminders
  - tap: {type: Cell, text: <grant> grant}
  - open_app: Calendar
  - calendar.new: <grant> budget
  - tap: {type: Switch, label: All-day}
  - calendar.set_day: +<a>
  - calendar.choose: {row: Alert, option: 2 days before}
  - calendar.save
  - calendar.new: <grant> refs
  - tap: {type: Switch, label: All-day}
  - calendar.set_day: +<c>
  - calendar.choose: {row: Alert, option: 2 days before}
  - calendar.save
  - calendar.new: <grant> essay
  - tap: {type: Switch, label: All-day}
  - calendar.set_day: +<b>
  - calendar.choose: {row: Alert, option: 2 days before}
  - calendar.save
  - open_app: Reminders
  - tap: {type: Button, text: circle, row: <grant> budget}
  - tap: {type: Button, text: circle, row: <grant> essay}
  - tap: {type: Button, text: circle, row: <grant> refs}
near_misses:
  - {why: the references on the essay's own day, replace: {+<c>: +<b>}}
  - {why: ticks off one that has no date, extra: [tap: {type: Button, text: circle, row: <grant> travel}]}
  - {why: not all day, without: [tap: {type: Switch, label: All-day}]}
