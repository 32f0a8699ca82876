# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: messages.draft.invoice
name: Work out what a client owes and draft the reminder
apps: [Calendar, Contacts, Messages, Calculator]
allow: [delete]
clock: 12-hour
forbid: [send]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:carry-over]
params:
  first: [Honora, Tancred, Philippa, Evander]
  last: [Gosselyn, Marchbank, Ollerenshaw]
  line: {from: 40, to: 98}
  rate: {from: 32, to: 68, step: 4}
  old: {calc: <rate> - 8}
  extra: {from: 15, to: 45, step: 15}
  owed: {calc: <rate> * (90 + 60 + <extra> + 45) / 60}
  stale: {calc: <old> * (90 + 60 + <extra> + 45) / 60}
  all: {calc: <owed> + <rate>}
  last_day: {from: 9, to: 20}
  due: {calc: <last_day> + 10}
instruction: >-
  <first> <last> pays in advance for the coaching sessions in my calendar, at the hourly rate on their contact card.
  Add an all-day event "<last> payment due" ten days after the last session. Then write them a text that reads "The
  balance for your sessions is $X", where X covers the sessions not yet paid for. Don't send it; leave it as a draft.
setup:
  - contacts.add:
      {first: <first>, last: <last>, phone: 415 555 01<line>,
       note: "Standard rate $<old> an hour. Agreed $8 an hour on top of that for all sessions, for travel."}
  - messages.reserve: <first> <last>
  - calendar.reserve: <last>
  - calendar.add: {title: <last> coaching, day: "+2", hour: 2, end_hour: 3, notes: Paid in cash.}
  - calendar.add: {title: <last> coaching, day: "+4", hour: 2, end_hour: 3, end_minute: 30, notes: Not paid yet.}
  - calendar.add:
      {title: <last> coaching, day: "+7", hour: 4, end_hour: 5, end_minute: <extra>,
       notes: "Paid by card. Update: the payment was declined, so it is still owed."}
  - calendar.add: {title: <last> coaching, day: +<last_day>, hour: 1, end_hour: 1, end_minute: 45, notes: Not paid yet.}
changes:
  - add: calendar.events
    with:
      title: <last> payment due
      all_day: true
      start: <@today+<due>> 10:00
      end: <@today+<due>> 11:00
      calendar: {one_of: [Home, Work]}
  - {add: messages.drafts, with: {chat: <first> <last>, text: "The balance for your sessions is {amount <owed>}"}}
max_steps: 90  # room to do the sums key by key in Calculator
solution:
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: <last>}
  - tap: <first> <last>
  - open_app: Calendar
  - calendar.find: <last>
  - calendar.pick_on: "+2"
  - back
  - calendar.pick_on: "+4"
  - back
  - calendar.pick_on: "+7"
  - back
  - calendar.pick_on: +<last_day>
  - back
  - tap: Cancel
  - calendar.new: <last> payment due
  - tap: {type: Switch, label: All-day}
  - calendar.set_day: +<due>
  - calendar.save
  - open_app: Messages
  - messages.compose: <first> <last>
  - messages.write: {text: The balance for your sessions is $<owed>, computed: the unpaid hours times the rate}
near_misses:
  - why: leaves out the travel
    replace: {The balance for your sessions is $<owed>: The balance for your sessions is $<stale>}
  - why: charges for the paid session
    replace: {The balance for your sessions is $<owed>: The balance for your sessions is $<all>}
  - {why: throws the draft away, extra: [tap: {within: NavigationBar, text: Cancel}]}
  - why: the payment falls due every week
    extra:
      - open_app: Calendar
      - calendar.find: payment due
      - calendar.pick: <last> payment due
      - tap: Edit
      - calendar.choose: {row: Repeat, option: Every Week}
      - calendar.save
other_ways:
  - {why: goes back to the home screen afterwards, extra: [home]}
  - {why: swipes the sheet away and so keeps the draft, extra: [drag: {from: {x: 200, y: 100}, by: [0, 300]}]}
  - why: with the cents
    replace: {The balance for your sessions is $<owed>: The balance for your sessions is $<owed>.00.}
  - why: sets a time, which an all-day event hides
    extra:
      - open_app: Calendar
      - calendar.find: payment due
      - calendar.pick: <last> payment due
      - tap: Edit
      - tap: {type: Switch, label: All-day}
      - calendar.set_time: {hour: 3, minute: "00", half: PM}
      - tap: {type: Switch, label: All-day}
      - calendar.save
