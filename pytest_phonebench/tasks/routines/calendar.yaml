# A `day` is counted from today and has its sign, such as +12.

find:
  takes: [text]
  steps:
    - tap: {type: Button, text: Search}
    - type: {into: {type: SearchField}, text: <text>, enter: true}

pick:
  takes: [title]
  steps:
    - tap: {type: Cell, matches: '(?i)^<title>, '}

# The first event listed under that day.
pick_on:
  takes: [day]
  steps:
    - tap: {type: Cell, after: "<@today<day>:%A – %b %-d>"}

launch:
  steps:
    - terminate: Calendar
    - open_app: Calendar

search:
  takes: [text]
  steps:
    - calendar.launch
    - calendar.find: <text>

open:
  takes: [title]
  steps:
    - calendar.search: <title>
    - calendar.pick: <title>

# Make sure that no event has this word in its title or place, so that all that have it afterwards can be removed.
reserve:
  takes: [word]
  steps:
    - calendar.search: <word>
    - absent: {type: Cell, contains: <word>}
    - defer:
        - calendar.search: <word>
        - while_seen:
            target: {type: Cell, contains: <word>}
            then:
              - scroll: top
              - tap: {type: Cell, contains: <word>}
              - calendar.delete

# From an event's details. Of a series, the later events go too.
delete:
  steps:
    - tap: {type: Button, text: Delete Event}
    - tap: {within: Sheet, matches: ^Delete (Event|All Future Events)$}

new:
  takes: [title]
  steps:
    - tap: {type: Button, text: Add}
    - type: {into: {type: TextField, text: Title}, text: <title>, enter: true}

set_place:
  takes: [place]
  steps:
    - type: {into: {type: TextField, name: Location or Video Call}, text: <place>, clear: true, enter: true}

# In a month's grid, up to three months on from the one that shows.
pick_day:
  takes: [day]
  steps:
    - &turn
      if_seen:
        target: &day {type: Button, matches: "<@today<day>:%A, %B %-d>$"}
        otherwise: [tap: Next Month]
    - *turn
    - *turn
    - find: *day
    - tap: {type: Button, matches: "<@today<day>:%A, %B %-d>$", optional: true} # it may be chosen already

set_day:
  takes: [day]
  defaults: {row: Starts}
  steps:
    - tap: {type: Button, row: <row>, nth: 1}
    - calendar.pick_day: <day>

set_time:
  takes: [hour, minute, half]
  defaults: {row: Starts, computed: ""}
  steps:
    - tap: {type: Button, row: <row>, nth: 2}
    - set_picker: {wheel: 1, value: <hour>, computed: <computed>}
    - set_picker: {wheel: 2, value: <minute>, computed: <computed>}
    - set_picker: {wheel: 3, value: <half>, computed: <computed>}

# For the rows Repeat, Calendar and Alert.
choose:
  takes: [row, option]
  steps:
    - tap: {type: Cell, text: <row>}
    - tap: {type: Button, text: <option>}

repeat_weekly:
  takes: [until]
  steps:
    - calendar.choose: {row: Repeat, option: Every Week}
    - tap: End Repeat
    - tap: On Date
    - calendar.pick_day: <until>
    - back

save:
  steps:
    - tap: {within: NavigationBar, type: Button, matches: ^(Add|Done)$}

# The title has to hold a word that `reserve` was given. An end is in the same half of the day as the start.
add:
  takes: [title, day, hour]
  defaults: {minute: "00", half: PM, end_hour: "", end_minute: "00", place: "", notes: "", weekly_until: ""}
  steps:
    - calendar.launch
    - tap: {type: Button, text: Today, optional: true}
    - calendar.new: <title>
    - {if_given: <place>, then: [calendar.set_place: <place>]}
    - calendar.set_day: <day>
    - calendar.set_time: {hour: <hour>, minute: <minute>, half: <half>}
    - if_given: <end_hour>
      then: [calendar.set_time: {row: Ends, hour: <end_hour>, minute: <end_minute>, half: <half>}]
    - {if_given: <weekly_until>, then: [calendar.repeat_weekly: <weekly_until>]}
    - {if_given: <notes>, then: [type: {into: {type: TextView}, text: <notes>}]}
    - calendar.save
