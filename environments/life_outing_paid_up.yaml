# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: life.outing.paid_up
name: Book a group's train for those who have paid, and refund the one who dropped out
apps: [Chatterwick, Finchmoor, Wayfern, Contacts, Calculator]
allow: [buy, send]
difficulty: hard
tags: [stratum:third-party, multi-app, capability:picker-multi]
params:
  trip:  # `price` is for four
    - {town: Silverholt, departs: "09:06", early: "08:19", price: 176}
    - {town: Cinder Bay, departs: "08:53", early: "07:19", price: 272}
    - {town: Westmere, departs: "08:43", early: "08:05", price: 304}
  each: {calc: <trip.price> / 4}
  first: {from: 14, to: 20}
  day: {calc: <first> + 7}
  twice: &friends [Bea Castell, Farah Nadir, Hana Sorrel]
  short: {one_of: *friends, unlike: twice}
  out: {one_of: *friends, unlike: [twice, short]}
  unsure: {one_of: *friends, unlike: out}
  old: {from: 80, to: 95, step: 5}
  part: {from: 40, to: 75}  # what the one who dropped out had paid, which only the bank shows
  rise: {from: 11, to: 19}
  share: {calc: <old> + <rise>}
  double: {calc: 2 * <share>}
  month: [{name: May, n: "05"}, {name: August, n: "08"}, {name: October, n: "10"}]
  born: {from: 13, to: 28}
  year: {from: 1981, to: 1994}
instruction: >-
  I'm booking the train out from Port Alder for the Book Circle outing that we planned on Chatterwick. In Wayfern, make
  one Saver booking for me and everyone who is still coming and whose share has reached my Finchmoor account in full.
  Anyone not yet among my travellers has sent me their date of birth. If someone has dropped out, send back what they paid,
  from Everyday, in one transfer with the reference "Outing".
setup:
  - set:
      travel.fares.Saver: 0
      travel.extra_trains: []
      travel.timetable[origin=Port Alder&to=<trip.town>].trains:
        - {departs: <trip.departs>, minutes: 106, price: <each>, direct: true, cafe: true}
        - {departs: <trip.early>, minutes: 109, price: 57, direct: true, bikes: true}
        - {departs: "05:37", minutes: 104, price: 74, direct: true, cafe: true}
        - {departs: "06:00", minutes: 107, price: 67, direct: true, bikes: true, cafe: true}
        - {departs: "06:25", minutes: 146, price: 50, bikes: true, cafe: true}
        - {departs: "06:56", minutes: 104, price: 79, direct: true, bikes: true}
        - {departs: "07:37", minutes: 103, price: 56, direct: true, bikes: true, cafe: true}
        - {departs: "08:00", minutes: 107, price: 73, direct: true, bikes: true}
        - {departs: "08:47", minutes: 137, price: 78, cafe: true}
        - {departs: "09:44", minutes: 109, price: 49, direct: true, cafe: true}
        - {departs: "09:59", minutes: 146, price: 69}
        - {departs: "10:28", minutes: 101, price: 55, direct: true, cafe: true}
        - {departs: "10:54", minutes: 103, price: 45, direct: true}
        - {departs: "11:06", minutes: 147, price: 60}
        - {departs: "11:44", minutes: 140, price: 72, bikes: true, cafe: true}
        - {departs: "11:57", minutes: 139, price: 45, bikes: true}
        - {departs: "12:28", minutes: 108, price: 70, direct: true, bikes: true, cafe: true}
        - {departs: "12:55", minutes: 137, price: 47, bikes: true, cafe: true}
        - {departs: "13:15", minutes: 101, price: 70, direct: true, cafe: true}
        - {departs: "13:34", minutes: 143, price: 43}
        - {departs: "13:56", minutes: 108, price: 75, direct: true, cafe: true}
        - {departs: "14:28", minutes: 108, price: 74, direct: true, bikes: true}
        - {departs: "14:53", minutes: 102, price: 66, direct: true, cafe: true}
        - {departs: "15:18", minutes: 145, price: 54, cafe: true}
        - {departs: "15:43", minutes: 138, price: 42, bikes: true}
        - {departs: "15:57", minutes: 140, price: 56, bikes: true, cafe: true}
        - {departs: "16:23", minutes: 107, price: 84, direct: true, bikes: true}
        - {departs: "16:46", minutes: 100, price: 66, direct: true, bikes: true, cafe: true}
        - {departs: "17:20", minutes: 106, price: 57, direct: true, bikes: true, cafe: true}
        - {departs: "17:35", minutes: 106, price: 63, direct: true, bikes: true}
        - {departs: "18:02", minutes: 106, price: 45, direct: true}
        - {departs: "18:28", minutes: 147, price: 41, cafe: true}
        - {departs: "18:46", minutes: 104, price: 54, direct: true, bikes: true, cafe: true}
        - {departs: "19:08", minutes: 105, price: 47, direct: true}
        - {departs: "19:38", minutes: 103, price: 56, direct: true, cafe: true}
        - {departs: "19:57", minutes: 109, price: 78, direct: true}
        - {departs: "20:30", minutes: 106, price: 42, direct: true, bikes: true}
        - {departs: "20:52", minutes: 141, price: 64, cafe: true}
        - {departs: "21:20", minutes: 103, price: 42, direct: true}
        - {departs: "21:42", minutes: 137, price: 64, bikes: true, cafe: true}
        - {departs: "22:02", minutes: 144, price: 82}
  - add:
      travel.travellers:
        - {name: Bea Castell, born: 1979-02-11}
        - {name: Farah Nadir, born: 1984-12-05}
        - {name: Hana Sorrel, born: 1991-07-23}
        - {name: Jon Tarrant, born: 1982-04-30}
        - {name: Mira Lindgren, born: 1975-09-08}
      bank.payees: [{name: Bea Castell, number: 61720458}, {name: Farah Nadir, number: 73018264}]
      chat.messages:
        - {thread: Book Circle, sender: Mira Lindgren, at: "2026-03-03 18:00",
           text: "Our outing: <trip.town> on April <first>, all seven of us, on the last direct train that gets in by 11 AM. Send Robin $<old> each."}
        - {thread: Book Circle, sender: Mira Lindgren, at: "2026-03-05 09:10",
           text: "The museum is shut that day, so we go exactly a week later. Entry has gone up too: each share is $<rise> more."}
        - {thread: Book Circle, sender: Dana Reeves, at: "2026-03-06 12:30", text: "I owed Mira, so I have paid her share with mine."}
        - {thread: Book Circle, sender: <unsure>, at: "2026-03-06 13:05", text: "The new date suits me. I have paid, I think."}
        - {thread: Book Circle, sender: Jon Tarrant, at: "2026-03-07 10:15", text: "Count me in. Money is on its way."}
        - {thread: <out>, sender: <out>, at: "2026-03-09 20:40", text: "I can't make the new date for the outing, so I'm out. Sorry!"}
        - {thread: Dana Reeves, sender: Dana Reeves, at: "2026-03-08 11:00", text: "For the tickets: I was born on <month.name> <born>, <year>."}
  - bank.entry: {date: 2026-03-04, name: <twice>, amount: <old>, category: Transfers, via: Transfer, note: Outing}
  - bank.entry: {date: 2026-03-04, name: <short>, amount: <old>, category: Transfers, via: Transfer, note: Outing}
  - bank.entry: {date: 2026-03-04, name: <out>, amount: <part>, category: Transfers, via: Transfer, note: Outing}
  - bank.entry: {date: 2026-03-06, name: Dana Reeves, amount: <double>, category: Transfers, via: Transfer, note: Outing}
  - bank.entry: {date: 2026-03-07, name: John Tarrant, amount: <share>, category: Transfers, via: Transfer, note: Boiler}
  - bank.entry: {date: 2026-03-08, name: <twice>, amount: <rise>, category: Transfers, via: Transfer, note: Museum}
changes:
  - {add: travel.travellers, with: {name: Dana Reeves, born: <year>-<month.n>-<born>}}
  - add: travel.tickets
    with:
      origin: Port Alder
      to: <trip.town>
      date: 2026-04-<day>
      departs: <trip.departs>
      fare: Saver
      passengers: [Robin Vale, Mira Lindgren, Dana Reeves, <twice>]
      seats: {any: a seat costs nothing and none was asked for}
  - {add: bank.transactions, with: {name: <out>, amount: -<part>, note: Outing}}
  - {change: "bank.accounts[name=Everyday]", to: {balance: {by: -<part>}}}
max_steps: 140  # room to open every chat and payment, and for sums in Calculator
solution:
  - open_app: Chatterwick
  - chat.open: Book Circle
  - back
  - chat.open: <out>
  - back
  - chat.open: Dana Reeves
  - open_app: Finchmoor
  - tap: Activity
  - find: {type: Cell, text: <out>}
  - tap: Payments
  - bank.transfer: {to: <out>, amount: <part>, note: Outing}
  - open_app: Wayfern
  - tap: Travellers
  - tap: Add traveller
  - type: {into: Full name, text: Dana Reeves, enter: true}
  - travel.date: {row: Date of birth, month: <month.name>, day: <born>, year: <year>}
  - tap: {within: NavigationBar, text: Done}
  - tap: Trains
  - travel.town: {row: To, town: <trip.town>}
  - travel.date: {month: April, day: <day>, computed: a week after the first date}
  - tap: Find trains
  - tap: {type: Cell, matches: "^<trip.departs> "}
  - tap: {type: Cell, label: <twice>}
  - tap: {type: Cell, label: Mira Lindgren}
  - tap: {type: Cell, matches: ^Dana Reeves$}
  - tap: {type: Button, contains: Buy for}
near_misses:
  - {why: the Dana who was a traveller already, replace: {^Dana Reeves$: ^Dana Reyes$}}
  - {why: takes someone who paid only the first price, replace: {<twice>: <short>}}
  - {why: takes John's money for Jon's, replace: {Mira Lindgren: Jon Tarrant}}
  - {why: misses that Dana paid for Mira, without: [tap: {type: Cell, label: Mira Lindgren}]}
  - {why: the first date, replace: {<day>: <first>}}
  - {why: an earlier train, replace: {"^<trip.departs> ": "^<trip.early> "}}
  - {why: refunds the first price, replace: {<part>: <old>}}
