# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: web.library.fines
name: Work out the library fines that are owed
apps: [Safari, Calculator]
difficulty: hard
tags: [stratum:third-party, capability:question]
params:
  book: {from: 15, to: 45, step: 5}
  disc: {from: 10, to: 60, step: 10}
  book_days: {from: 3, to: 17}
  atlas_days: {from: 23, to: 39}
  disc_days: {from: 2, to: 9}
  owed: {calc: (<book_days> + 20) * 0.<book> + <disc_days> * 1.<disc>, format: ".2f"}
  uncapped: {calc: <owed> + (<atlas_days> - 20) * 0.<book>, format: ".2f"}
  with_child: {calc: <owed> + 12 * 0.<book>, format: ".2f"}
instruction: >-
  If I take everything back to the library today, how much will I owe in late fines? My account and the rules are on
  fernlibrary.example.
setup:
  - set:
      safari.sites[host=fernlibrary.example].pages[path=loans].blocks:
        - {heading: On loan}
        - {left: A Year of Moss (book), right: "{book_days} days overdue"}
        - {left: Knots for Beginners (book), right: due in 6 days}
        - {left: Atlas of Small Rivers (book), right: "{atlas_days} days overdue"}
        - {left: The Salt Road (DVD), right: "{disc_days} days overdue"}
        - {left: Pip and the Kite (children’s book), right: 12 days overdue}
      safari.sites[host=fernlibrary.example].pages[path=fines].blocks:
        - {heading: "Late fines from January 1, 2026"}
        - {left: Books, right: "${book_fine} a day"}
        - {left: DVDs, right: "${disc_fine} a day"}
        - {text: No item is charged for more than 20 days. There are no fines on children’s books.}
      safari.facts.book_fine: 0.<book>
      safari.facts.disc_fine: 1.<disc>
      safari.facts.book_days: <book_days>
      safari.facts.atlas_days: <atlas_days>
      safari.facts.disc_days: <disc_days>
answer: {amount: <owed>, rivals: [<uncapped>, <with_child>]}
changes: []
max_steps: 70  # room to do the sums key by key in Calculator
solution:
  - open_app: Safari
  - safari.go: fernlibrary.example
  - safari.follow: Your account
  - safari.follow: On loan
  - safari.follow: Home
  - safari.follow: Using the library
  - safari.follow: Late fines (2026)
  - done: {answer: $<owed>, computed: "each item's days, at most 20, times its rate"}
near_misses:
  - {why: misses the limit of 20 days, replace: {$<owed>: $<uncapped>}}
  - {why: charges for the children's book, replace: {$<owed>: $<with_child>}}
