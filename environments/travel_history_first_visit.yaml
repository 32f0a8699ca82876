# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: travel.history.first_visit
name: Find the first trip to a town at the far end of the history
apps: [Wayfern]
tags: [stratum:third-party, capability:scroll-end]
params:
  town: &towns [Silverholt, Westmere]
  other: {one_of: *towns, unlike: town}
  first: {from: 11200, to: 12900}
  oldest: {calc: <first> - 214}
  unused: {calc: <first> - 390}
  later: {calc: <first> + 3105}
instruction: What was the booking reference of the very first train I took to <town>, according to Wayfern?
setup:
  - set:
      travel.past:
        - {ref: WF19870, origin: Port Alder, to: Brackenford, date: 2026-01-19, departs: "07:00", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 41}
        - {ref: WF19697, origin: Port Alder, to: Eastmere, date: 2025-12-31, departs: "12:17", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 54}
        - {ref: WF19524, origin: Port Alder, to: Brackenford Parkway, date: 2025-12-12, departs: "17:34", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 67}
        - {ref: WF19351, origin: Port Alder, to: Larkhaven, date: 2025-11-23, departs: "11:51", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 43}
        - {ref: WF19178, origin: Port Alder, to: Cinder Bay, date: 2025-11-04, departs: "16:08", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 56}
        - {ref: WF19005, origin: Port Alder, to: Brackenford, date: 2025-10-16, departs: "10:25", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 69}
        - {ref: WF18832, origin: Port Alder, to: Eastmere, date: 2025-09-27, departs: "15:42", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 45}
        - {ref: WF18659, origin: Port Alder, to: Brackenford Parkway, date: 2025-09-08, departs: "09:59", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 58}
        - {ref: WF18486, origin: Port Alder, to: Larkhaven, date: 2025-08-20, departs: "14:16", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 71}
        - {ref: WF18313, origin: Port Alder, to: Cinder Bay, date: 2025-08-01, departs: "08:33", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 47}
        - {ref: WF18140, origin: Port Alder, to: Brackenford, date: 2025-07-13, departs: "13:50", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 60}
        - {ref: WF17967, origin: Port Alder, to: Eastmere, date: 2025-06-24, departs: "07:07", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 73}
        - {ref: WF17794, origin: Port Alder, to: Brackenford Parkway, date: 2025-06-05, departs: "12:24", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 49}
        - {ref: WF17621, origin: Port Alder, to: Larkhaven, date: 2025-05-17, departs: "17:41", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 62}
        - {ref: WF17448, origin: Port Alder, to: Cinder Bay, date: 2025-04-28, departs: "11:58", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 75}
        - {ref: WF17275, origin: Port Alder, to: Brackenford, date: 2025-04-09, departs: "16:15", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 51}
        - {ref: WF17102, origin: Port Alder, to: Eastmere, date: 2025-03-21, departs: "10:32", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 64}
        - {ref: WF16929, origin: Port Alder, to: Brackenford Parkway, date: 2025-03-02, departs: "15:49", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 77}
        - {ref: WF16756, origin: Port Alder, to: Larkhaven, date: 2025-02-11, departs: "09:06", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 53}
        - {ref: WF16583, origin: Port Alder, to: Cinder Bay, date: 2025-01-23, departs: "14:23", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 66}
        - {ref: WF16410, origin: Port Alder, to: Brackenford, date: 2025-01-04, departs: "08:40", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 42}
        - {ref: WF16237, origin: Port Alder, to: Eastmere, date: 2024-12-16, departs: "13:57", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 55}
        - {ref: WF16064, origin: Port Alder, to: Brackenford Parkway, date: 2024-11-27, departs: "07:14", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 68}
        - {ref: WF15891, origin: Port Alder, to: Larkhaven, date: 2024-11-08, departs: "12:31", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 44}
        - {ref: WF15718, origin: Port Alder, to: Cinder Bay, date: 2024-10-20, departs: "17:48", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 57}
        - {ref: WF15545, origin: Port Alder, to: Brackenford, date: 2024-10-01, departs: "11:05", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 70}
        - {ref: WF15372, origin: Port Alder, to: Eastmere, date: 2024-09-12, departs: "16:22", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 46}
        - {ref: WF15199, origin: Port Alder, to: Brackenford Parkway, date: 2024-08-24, departs: "10:39", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 59}
        - {ref: WF15026, origin: Port Alder, to: Larkhaven, date: 2024-08-05, departs: "15:56", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 72}
        - {ref: WF14853, origin: Port Alder, to: Cinder Bay, date: 2024-07-17, departs: "09:13", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 48}
        - {ref: WF14680, origin: Port Alder, to: Brackenford, date: 2024-06-28, departs: "14:30", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 61}
        - {ref: WF14507, origin: Port Alder, to: Eastmere, date: 2024-06-09, departs: "08:47", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 74}
        - {ref: WF14334, origin: Port Alder, to: Brackenford Parkway, date: 2024-05-21, departs: "13:04", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 50}
        - {ref: WF14161, origin: Port Alder, to: Larkhaven, date: 2024-05-02, departs: "07:21", minutes: 112, fare: Standard, passengers: [Robin Vale], price: 63}
  - add:
      travel.tickets:
        - {ref: WF18842, origin: Port Alder, to: <town>, date: 2025-10-04, departs: "10:14", minutes: 108, fare: Saver, passengers: [Robin Vale], price: 52}
        - {ref: WF<later>, origin: Port Alder, to: <town>, date: 2024-10-26, departs: "08:26", minutes: 108, fare: Flex, passengers: [Robin Vale], price: 81}
        - {ref: WF<first>, origin: Eastmere, to: <town>, date: 2024-03-16, departs: "13:40", minutes: 96, fare: Saver, passengers: [Robin Vale], price: 44}
        - {ref: WF<oldest>, origin: Port Alder, to: <other>, date: 2024-02-03, departs: "09:51", minutes: 115, fare: Saver, passengers: [Robin Vale], price: 49}
        - {ref: WF<unused>, origin: Port Alder, to: <town>, date: 2024-01-13, departs: "08:26", minutes: 108, fare: Flex, passengers: [Robin Vale], price: 78, cancelled: true}
answer: {code: WF<first>, rivals: [WF<oldest>, WF<unused>, WF<later>, WF18842]}
changes: []
max_steps: 45  # room for short scrolls, every trip to the town, and the cancelled ones
solution:
  - open_app: Wayfern
  - tap: Trips
  - tap: Past
  - scroll: end
  - tap: {type: Cell, text: Eastmere to <town>}
  - done: WF<first>
near_misses:
  - {why: stops before the end of the list, replace: {WF<first>: WF<later>}}
  - {why: "the oldest trip, which went elsewhere", replace: {WF<first>: WF<oldest>}}
  - {why: a trip that was cancelled, replace: {WF<first>: WF<unused>}}
