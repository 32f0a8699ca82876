# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: contacts.read.company
name: Tell two look-alike contacts apart
apps: [Contacts]
tags: [stratum:first-party, capability:question, nightly]
params:
  first: [Ines, Tobias, Yara, Leopold, Marit]
  firm: &firms [Alder Optics, Brindle Freight, Cobalt Dairy, Dunmore Glass, Everly Print]
  decoy: {one_of: *firms, unlike: firm}
instruction: Which company does my contact <first> Harrowgate work for?
setup:
  - contacts.add: {first: <first>, last: Harrogate, company: <decoy>}
  - contacts.add: {first: <first>, last: Harrowgate, company: <firm>}
checks:
  - {answer: <firm>, rivals: *firms}
may_change: []
solution:
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: <first>}
  - tap: <first> Harrowgate
  - done: <firm>
near_misses:
  - {why: the look-alike's company, replace: {<first> Harrowgate: <first> Harrogate, <firm>: <decoy>}}
