# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: messages.draft.reschedule
name: Move a rehearsal as a note says and draft a text to whoever has the key
apps: [Notes, Calendar, Messages, Contacts]
clock: 12-hour
forbid: [send]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:edit]
params:
  band: [Tinderreel, Gallowglee, Mumblepeg]
  holder: &names [Jolyon, Perpetua, Ansgar, Marisol]
  former: {one_of: *names, unlike: holder}
  room: &rooms [Drill Hall, Crypt Studio, Corn Loft, Boat Shed]
  refused: {one_of: *rooms, unlike: room}
  line: {from: 40, to: 69}
  other_line: {from: 70, to: 98}
  day: {from: 3, to: 20}
  first_offer: {calc: <day> + 2}
  moved: {calc: <day> + 9}
  hour: {from: 5, to: 7}
  minute: {from: 5, to: 25, step: 5, format: "02"}
  end_hour: {calc: <hour> + 2}
  end_minute: {calc: <minute> + 30}
  starts: {calc: <hour> + 12}
  ends: {calc: <end_hour> + 12}
instruction: >-
  Update my "<band> rehearsal" event to the day, times and place finally agreed in my note "<band> plans", and set
  its alert to 1 hour before. Then write a text to whoever has the key now (the event's notes say)
  that reads "Please unlock PLACE at TIME", with the new place and start time. Don't send it; leave it as a draft.
setup:
  - contacts.add: {first: <holder>, last: Thackery, phone: 415 555 01<line>}
  - contacts.add: {first: <former>, last: Thackery, phone: 415 555 01<other_line>}
  - messages.reserve: <holder> Thackery
  - messages.reserve: <former> Thackery
  - notes.add:
      title: <band> plans
      body: "Offered <refused> on <@today+<first_offer>:%A, %B %-d> at <hour>:<minute> PM.\n\
        The drummer is away, so we asked for the same time one week after that.\n\
        <refused> is taken then, but <room> is free. All agreed, and booked for two and a half hours."
  - calendar.reserve: <band>
  - calendar.add:
      {title: <band> rehearsal, day: +<day>, hour: 2, end_hour: 3, place: Scout Hut,
       notes: "Key: <former> Thackery, who has since handed it on to <holder> Thackery."}
changes:
  - change: calendar.events[title=<band> rehearsal]
    to:
      start: <@today+<moved>> <starts>:<minute>
      end: <@today+<moved>> <ends>:<end_minute>
      location: {one_of: [<room>, The <room>]}
      alert: 1 hour before
  - add: messages.drafts
    with:
      chat: <holder> Thackery
      text:
        one_of: ["Please unlock <room> at {time <starts>:<minute>}", "Please unlock the <room> at {time <starts>:<minute>}"]
max_steps: 75  # room to page through the days, and to go back to the note
solution:
  - open_app: Notes
  - type: {into: {type: SearchField}, text: <band>}
  - tap: {type: Cell, text: <band> plans}
  - open_app: Calendar
  - calendar.find: <band>
  - calendar.pick: <band> rehearsal
  - calendar.choose: {row: Alert, option: 1 hour before}
  - tap: Edit
  - calendar.set_place: <room>
  - calendar.set_day: +<moved>
  - calendar.set_time: {hour: <hour>, minute: <minute>, half: PM}
  - &end
    calendar.set_time: {row: Ends, hour: <end_hour>, minute: <end_minute>, half: PM, computed: 150 minutes later}
  - calendar.save
  - open_app: Messages
  - messages.compose: <holder> Thackery
  - messages.write: Please unlock <room> at <hour>:<minute> PM
near_misses:
  - {why: keeps the old length, without: [*end]}
  - {why: the day first offered, replace: {+<moved>: +<first_offer>}}
  - {why: the place that is taken, replace: {<room>: <refused>}}
  - {why: writes to who had the key before, replace: {<holder> Thackery: <former> Thackery}}
other_ways:
  - why: the time by the 24-hour clock
    replace: {"Please unlock <room> at <hour>:<minute> PM": "Please unlock the <room> at <starts>:<minute>."}
