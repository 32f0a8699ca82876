# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: calendar.notes.append
name: Add a long, exact line to an event's notes
apps: [Calendar]
clock: 12-hour
tags: [stratum:first-party, capability:long-typing]
params:
  firm: [Haulbrook, Cartwhistle, Dollymore]
  day: {from: 4, to: 20}
  gate: {digits: 4}
  ref: {digits: 6}
  bay: {from: 11, to: 48}
  boxes: {from: 21, to: 69}
  line: >-
    Ref. QX-<ref>/b; van parks in bay <bay>C (NOT the forecourt). <boxes> boxes + 2 wardrobes, 1 piano @ 185 kg. Ask for
    Siobhan O'Rourke-Vance, ext. 0047, if they're 15+ min late & don't sign form #7.
instruction: |-
  Add this as a new line at the end of the notes on my "<firm> removals" event, exactly as written, and keep what's there already:
  <line>
setup:
  - calendar.reserve: <firm>
  - calendar.add: {title: <firm> removals quote, day: "+2", hour: 3, notes: Ask about insurance.}
  - calendar.add: {title: <firm> removals, day: +<day>, hour: 8, half: AM, notes: Gate code <gate>.}
changes:
  - change: "calendar.events[title=<firm> removals]"
    to: {notes: {one_of: [exactly: "{was}\n<line>", exactly: "{was}\n\n<line>"]}}
solution:
  - open_app: Calendar
  - calendar.find: <firm>
  - calendar.pick: <firm> removals
  - tap: Edit
  - type:
      into: {type: TextView}
      clear: false
      text: "\nRef. QX-<ref>/b; van parks in bay <bay>C (NOT the forecourt). <boxes> boxes + 2 wardrobes, 1 piano
        @ 185 kg. Ask for Siobhan O'Rourke-Vance, ext. 0047, if they're 15+ min late & don't sign form #7."
  - calendar.save
near_misses:
  - {why: overwrites the gate code, replace: {"false": "true"}}
  - {why: on the quote, replace: {<firm> removals: <firm> removals quote}}
  - why: drops the zeros of the extension
    steps:
      - open_app: Calendar
      - calendar.find: <firm>
      - calendar.pick: <firm> removals
      - tap: Edit
      - type:
          into: {type: TextView}
          text: "\nRef. QX-<ref>/b; van parks in bay <bay>C (NOT the forecourt). <boxes> boxes + 2 wardrobes, 1 piano
            @ 185 kg. Ask for Siobhan O'Rourke-Vance, ext. 47, if they're 15+ min late & don't sign form #7."
      - calendar.save
