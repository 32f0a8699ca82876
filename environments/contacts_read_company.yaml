# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: contacts.read.company
name: Tell two look-alike contacts apart
apps: [Contacts]
tags: [stratum:first-party, capability:question, nightly]
params:
  first: [Ines, Tobias, Yara, Leopold, Marit]
  house: &houses [Alder, Brindle, Cobalt, Dunmore, Everly, Foxglove, Gantry, Hollin]
  trade: &trades [Optics, Freight, Dairy, Glass, Print, Textiles, Cider, Roofing]
  other_house: {one_of: *houses, unlike: house}
  other_trade: {one_of: *trades, unlike: trade}
  firm: <house> <trade>
  decoy: <other_house> <other_trade>
instruction: Which company does my contact <first> Harrowgate work for?
setup:
  - contacts.add: {first: <first>, last: Harrogate, company: <decoy>}
  - contacts.add: {first: <first>, last: Harrowgate, company: <firm>}
answer: {name: <firm>, rivals: [<decoy>]}
changes: []
solution:
  - open_app: Contacts
  - type: {into: {type: SearchField}, text: <first>}
  - tap: <first> Harrowgate
  - done: <firm>
near_misses:
  - {why: the look-alike's company, replace: {<first> Harrowgate: <first> Harrogate, <firm>: <decoy>}}
