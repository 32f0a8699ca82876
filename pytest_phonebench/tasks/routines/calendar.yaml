# A `day` is counted from today and has its sign, such as +12.

find:
  takes: [text]
  steps:
    - tap: {type: Button, text: Search}
    - type: {into: {type: SearchField}, text: <text>, enter: true}

# In a list, in search results or in the day view.
pick:
  takes: [title]
  steps:
    - tap: {matches: '(?i)^(event-shown:)?<title>(, |$)'}

# The first event listed under that day. Where the days' headings are not in the tree, the first eight are opened in turn.
pick_on:
  takes: [day]
  steps:
    - if_seen:
        target: &under {type: Cell, after: "<@today<day>:%A – %b %-d>"}
        scroll: true
        then: [tap: *under]
        otherwise:
          - calendar.stay_if_on: {day: <day>, nth: 1}
          - calendar.stay_if_on: {day: <day>, nth: 2}
          - calendar.stay_if_on: {day: <day>, nth: 3}
          - calendar.stay_if_on: {day: <day>, nth: 4}
          - calendar.stay_if_on: {day: <day>, nth: 5}
          - calendar.stay_if_on: {day: <day>, nth: 6}
          - calendar.stay_if_on: {day: <day>, nth: 7}
          - calendar.stay_if_on: {day: <day>, nth: 8}
          - find: Delete Event

# Unless an event is open, open this one of the list, and come back if it is on another day.
stay_if_on:
  takes: [day, nth]
  steps:
    - if_seen:
        target: Delete Event
        otherwise:
          - tap: {type: Cell, nth: <nth>}
          - if_seen: {target: {contains: "<@today<day>:%b %-d, %Y>"}, otherwise: [back]}

launch:
  steps:
    - terminate: Calendar
    - open_app: Calendar

search:
  takes: [text]
  steps:
    - calendar.launch
    - calendar.find: <text>

# `view` is List or Single Day. The button may switch between them, or offer them in a menu.
show:
  takes: [view]
  steps:
    - tap: {within: NavigationBar, type: Button, matches: ^(List|Single Day|Multi Day)$}
    - tap: {within: "", type: Button, text: <view>, optional: true}

# The list of all events, which holds the all-day ones that a phone's search may miss.
list:
  steps:
    - calendar.launch
    - if_seen: {target: {type: Button, text: List, checked: true}, otherwise: [calendar.show: List]}

open:
  takes: [title]
  steps:
    - calendar.search: <title>
    - if_seen: {target: {type: Cell, matches: '(?i)^<title>, '}, scroll: true, otherwise: [calendar.list]}
    - calendar.pick: <title>

# Make sure that no event has this word in its title or place.
reserve:
  takes: [word]
  steps:
    - calendar.search: <word>
    - absent: &event {type: Cell, contains: <word>}
    - calendar.list
    - absent: *event
    - calendar.show: Single Day

# From an event's details. Of a series, the later events go too.
delete:
  steps:
    - tap: {type: Button, text: Delete Event}
    - tap: {type: Button, matches: ^Delete (Event|All Future Events)$, nth: -1} # in a sheet or an alert

# A phone's form remembers its last kind, all-day switch and dates. This leaves an event from 10 to 11 AM on one day.
new:
  takes: [title]
  steps:
    - tap: {type: Button, text: Add}
    - if_seen: {target: &kind {type: Button, text: Event, checked: false}, then: [tap: *kind]}
    - type: {into: {name: title-field}, text: <title>, enter: true}
    - if_seen: {target: &all_day {type: Switch, text: All-day, checked: true}, then: [tap: *all_day]}
    - calendar.ensure_hour: {row: Starts, hour: 10}
    - calendar.ensure_hour: {row: Ends, hour: 11}
    - remember: {as: event_day, target: {type: Button, row: Starts, matches: '^[^:]*\d[^:]*$'}, part: label}
    - if_seen:
        target: {type: Button, row: Ends, label: <@event_day>}
        scroll: true
        otherwise: [calendar.set_day: "+0", calendar.set_day: {row: Ends, day: "+0"}, calendar.close_picker: Ends]

ensure_hour:
  takes: [row, hour]
  steps:
    - if_seen:
        target: {type: Button, row: <row>, matches: "^<hour>:00 ?AM"}
        otherwise:
          - calendar.set_time: {row: <row>, hour: <hour>, minute: "00", half: AM, computed: any hour would do}
          - calendar.close_picker: <row>

# The field opens a search, which offers what was typed in quotes.
set_place:
  takes: [place]
  steps:
    - tap: {name: location-video-call-field}
    - type: {into: {name: location-video-call-search-field}, text: <place>, clear: true}
    - tap: “<place>”

# In a month's grid, which may open up to six months ahead. The day is in this month or a later one.
pick_day:
  takes: [day]
  steps:
    - find: {name: Month}
    - while_seen:
        target:
          name: Month
          matches: "^(?!<@today<day>:%B %Y>|<@today:%B %Y>)(<@today+28:%B %Y>|<@today+56:%B %Y>|<@today+84:%B %Y>\
            |<@today+112:%B %Y>|<@today+140:%B %Y>|<@today+168:%B %Y>|<@today+196:%B %Y>)"
        then: [tap: {name: DatePicker.PreviousMonth}]
    - while_seen:
        target: {name: Month, matches: '^(?!<@today<day>:%B %Y>)\w+ \d{4}'}
        then: [tap: {name: DatePicker.NextMonth}]
    # The week behind the form has buttons of the same names, which come before the grid's.
    - if_seen:
        target: {type: Button, matches: &day "<@today<day>:%A, %B %-d>$", after: DatePicker.NextMonth}
        otherwise: [scroll: down, find: {type: Button, matches: *day}]
    - tap: {type: Button, matches: *day, nth: -1, optional: true} # it may be chosen already

# Tap the row's button that fits the pattern. A phone may hide the buttons while a picker is open.
open_picker:
  takes: [row, pattern]
  steps:
    - &close
      if_seen:
        target: &button {type: Button, row: <row>, matches: <pattern>}
        scroll: true
        otherwise: [calendar.close_picker: <row>]
    - *close # if the other row's was open, that tap opened this row's
    - tap: *button

close_picker:
  takes: [row]
  steps:
    - tap: {type: Cell, matches: ^<row>, at: [20, 20]}

set_day:
  takes: [day]
  defaults: {row: Starts}
  steps:
    - calendar.open_picker: {row: <row>, pattern: '^[^:]*\d[^:]*$'}
    - calendar.pick_day: <day>

set_time:
  takes: [hour, minute, half]
  defaults: {row: Starts, computed: ""}
  steps:
    - calendar.open_picker: {row: <row>, pattern: '^\d+:\d\d'}
    - if_seen: # the button is small enough to miss
        target: {type: PickerWheel}
        otherwise: [calendar.open_picker: {row: <row>, pattern: '^\d+:\d\d'}]
    - set_picker: {wheel: 1, value: <hour>, computed: <computed>}
    - set_picker: {wheel: 2, value: <minute>, computed: <computed>}
    - set_picker: {wheel: 3, value: <half>, computed: <computed>}

# For the rows Repeat, Calendar and Alert.
choose:
  takes: [row, option]
  steps:
    - tap: {type: Cell, text: <row>}
    - tap: {type: Button, text: <option>}
    - if_seen: # a tap that lands on the next option closes the menu just the same
        target: {type: Cell, text: <row>, contains: <option>}
        otherwise: [tap: {type: Cell, text: <row>}, tap: {type: Button, text: <option>}]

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

# An end is in the same half of the day as the start.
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
