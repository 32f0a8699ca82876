# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: multi.file_finished_jobs
name: File the notes of finished jobs, and chase those that are unpaid
apps: [Reminders, Notes, Calculator]
allow: [delete]
difficulty: hard
tags: [stratum:first-party, multi-app, capability:context-menu]
params:
  trade: [Upholstery, Caning, Gilding]
  a: &pieces [settle, ottoman, rocker, chaise, footstool, bergere]
  b: {one_of: *pieces, unlike: a}
  c: {one_of: *pieces, unlike: [a, b]}
  open: {one_of: *pieces, unlike: [a, b, c]}
  rush: {one_of: *pieces, unlike: [a, b, c, open]}
  price: {from: 310, to: 690, step: 10}
  part: {from: 115, to: 195, step: 10}
  due: {calc: <price> - <part> - 50}
  too_much: {calc: <due> + 50}
instruction: >-
  Every job in my Reminders list "<trade> jobs" has its own note. Of the jobs I've ticked off, move the notes of those
  that are fully paid into a new Notes folder, "<trade> archive". For any ticked job that isn't, leave its note where it is
  and add a reminder to that list for the balance, like "Chase stool $75". Also pin the note of the flagged job.
setup:
  - notes.reserve_folder: <trade> archive
  - notes.add: {title: <trade> <a>, body: "Price $240\nDeposit of $40 received\n$200 received on delivery"}
  - notes.add: {title: <trade> <open>, body: "Price $180\n$180 received in advance"}
  - notes.add: {title: <trade> <c>, body: "Price $<price>\nDeposit of $50 received\n$<part> received on delivery"}
  - notes.add: {title: <trade> <rush>, body: "Price $420\nNothing received yet"}
  - notes.add: {title: <trade> <b>, body: "Price $300\n$270 received\nPrice cut by $30 for the delay"}
  - reminders.add_list: <trade> jobs
  - reminders.add: "<open>\n<a>\n<rush>\n<c>\n<b>"
  - reminders.swipe: {title: <rush>, action: Flag}
  - reminders.tick: <a>
  - reminders.tick: <b>
  - reminders.tick: <c>
changes:
  - {add: notes.folders, with: <trade> archive}
  - {change: "notes.notes[text~<trade> <a>]", to: {folder: <trade> archive}}
  - {change: "notes.notes[text~<trade> <b>]", to: {folder: <trade> archive}}
  - {change: "notes.notes[text~<trade> <rush>]", to: {pinned: true}}
  - add: reminders.items
    with: {list: <trade> jobs, title: {one_of: ["Chase <c> {amount <due>}", "Chase <trade> <c> {amount <due>}"]}}
max_steps: 85  # room to do the sums key by key in Calculator
solution:
  - open_app: Reminders
  - tap: {type: Cell, text: <trade> jobs}
  - tap: More
  - tap: Show Completed
  - open_app: Notes
  - notes.add_folder: <trade> archive
  - type: {into: {type: SearchField}, text: <trade>, enter: true}
  - tap: <trade> <a>
  - back
  - tap: <trade> <b>
  - back
  - tap: <trade> <c>
  - back
  - notes.move: {title: <trade> <a>, folder: <trade> archive}
  - notes.move: &discounted {title: <trade> <b>, folder: <trade> archive}
  - notes.command: &pin {title: <trade> <rush>, command: Pin Note}
  - open_app: Reminders
  - tap: {type: Button, text: New Reminder}
  - type: {text: Chase <c> $<due>, enter: false, computed: the price less both payments}
  - tap: {within: NavigationBar, text: Done}
near_misses:
  - {why: misses that a price was cut, without: [notes.move: *discounted]}
  - {why: forgets the deposit, replace: {Chase <c> $<due>: Chase <c> $<too_much>}}
  - {why: pins nothing, without: [notes.command: *pin]}
  - why: files a job that is paid but not finished
    extra: [open_app: Notes, notes.move: {title: <trade> <open>, folder: <trade> archive}]
other_ways:
  - {why: names the job as its note does, replace: {Chase <c> $<due>: Chase <trade> <c> $<due>.00}}
