# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: planner.contact_from_event
name: Save a contact from an event's notes and book the follow-up
apps: [Calendar, Contacts]
allow: [delete]
clock: 12-hour
difficulty: hard
tags: [stratum:first-party, multi-app, capability:form]
params:
  fair: [Inkmoor, Vellumgate, Foliomarch]
  first: [Anselm, Delphine, Torvald, Ysolde]
  last: [Kettleby, Rushworth, Vantongeren]
  firm: [Deckle Press, Gilt Edge Bindery, Quarto Mills]
  box: [orders, studio, sales]
  old: {from: 40, to: 59}
  line: {from: 60, to: 79}
  desk: {from: 80, to: 98}
  day: {from: 2, to: 12}
  due: {calc: <day> + 21}
  wrong: {calc: <day> + 14}
  minute: {from: 5, to: 30, step: 5, format: "02"}
  end_minute: {calc: <minute> + 25}
instruction: >-
  The notes on my "<fair> fair" event are about a supplier. Add the supplier to my contacts with their company, current
  mobile number and email, and put the follow-up we agreed in my calendar as "<fair> follow-up". Add no other details.
setup:
  - contacts.reserve: <first> <last>
  - calendar.reserve: <fair>
  - calendar.add:
      title: <fair> fair
      day: +<day>
      hour: 1
      notes: "Supplier: <first> <last> of <firm>. Mobile 415 555 01<old>, email <box><desk>@example.com.\n\
        Their assistant Pim is on 415 555 01<desk>.\n\
        Follow-up two weeks after the fair, at 3:<minute> PM for 25 minutes.\n\
        Later: <first> has a new mobile, 415 555 01<line>, and we postponed the follow-up by a week."
changes:
  - add: contacts.people
    with: {first: <first>, last: <last>, company: <firm>, phone: 415 555 01<line>, email: <box><desk>@example.com}
  - add: calendar.events
    with:
      title: <fair> follow-up
      start: <@today+<due>> 15:<minute>
      end: <@today+<due>> 15:<end_minute>
      calendar: {one_of: [Home, Work]}
solution:
  - open_app: Calendar
  - calendar.find: <fair>
  - calendar.pick: <fair> fair
  - back
  - tap: Cancel
  - calendar.new: <fair> follow-up
  - calendar.set_day: +<due>
  - calendar.set_time: {hour: 3, minute: <minute>, half: PM}
  - calendar.set_time: {row: Ends, hour: 3, minute: <end_minute>, half: PM, computed: 25 minutes later}
  - calendar.save
  - open_app: Contacts
  - tap: {type: Button, text: Add}
  - type: {into: First name, text: <first>}
  - type: {into: Last name, text: <last>}
  - type: {into: Company, text: <firm>}
  - tap: add phone
  - type: {text: 415 555 01<line>, enter: false}
  - tap: add email
  - type: {text: <box><desk>@example.com, enter: false}
  - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: the old mobile, replace: {415 555 01<line>: 415 555 01<old>}}
  - {why: the follow-up as first agreed, replace: {+<due>: +<wrong>}}
other_ways:
  - {why: the number with its country code, replace: {415 555 01<line>: +141555501<line>}}
