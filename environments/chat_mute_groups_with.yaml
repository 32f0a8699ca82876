# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: chat.mute.groups_with
name: Mute every group that one person is in
apps: [Chatterwick]
difficulty: hard
tags: [stratum:third-party, capability:unlabelled-controls]
params:
  who:
    - {name: Jon Tarrant, twin: John Tarrant, a: Sunday Riders, b: Book Circle}
    - {name: John Tarrant, twin: Jon Tarrant, a: Allotment Crew, b: Quarry Lane}
    - {name: Dana Reeves, twin: Dana Reyes, a: Sunday Riders, b: Book Circle}
    - {name: Mira Lindqvist, twin: Mira Lindgren, a: Allotment Crew, b: Quarry Lane}
  span: [8 hours, 1 week]
  quiet: &groups [Pub Quiz, Street Party, Choir Tenors]
  other: {one_of: *groups, unlike: quiet}
instruction: >-
  In Chatterwick, set a mute of <span> on every group that <who.name> is a member of. Pin my one-to-one chat with that
  person, and leave it unmuted.
setup:
  - set:
      chat.threads[name=Studio Floor].members: [Amara Okoye, Dana Reyes, Ivo Brandt, Noor Haddad]
      chat.threads[name=Studio Floor 2025].members: [Amara Okoye, Dana Reyes, Ivo Brandt]
      chat.threads[name=Vale Family].members: [Kit Vale, Lena Vale]
      chat.threads[name=Allotment Crew].members: [Anders Holm, Bea Castell, Gus Pellow, John Tarrant, Mira Lindqvist, Tess Yarrow]
      chat.threads[name=Sunday Riders].members: [Dana Reeves, Hana Sorrel, Jon Tarrant, Sam Underhill, Wes Zeller]
      chat.threads[name=Book Circle].members: [Bea Castell, Dana Reeves, Farah Nadir, Hana Sorrel, Jon Tarrant, Mira Lindgren]
      chat.threads[name=Quarry Lane].members: [Elio Marchetti, John Tarrant, Mira Lindqvist, Otto Quill, Priya Wren]
  - add:
      chat.threads:
        - {name: <quiet>, admin: Otto Quill, members: [<who.name>, Otto Quill, Sam Underhill]}
        - {name: <other>, admin: Otto Quill, members: [<who.twin>, Otto Quill, Tess Yarrow]}
      chat.messages:
        - {thread: <quiet>, sender: Otto Quill, at: "2026-03-04 19:00", text: "Same time next month"}
        - {thread: <other>, sender: Tess Yarrow, at: "2026-03-05 12:10", text: "Has anyone seen <who.name> lately?"}
changes:
  - {change: "chat.threads[name=<who.a>]", to: {muted: <span>}}
  - {change: "chat.threads[name=<who.b>]", to: {muted: <span>}}
  - {change: "chat.threads[name=<quiet>]", to: {muted: <span>}}
  - {change: "chat.threads[name=<who.name>]", to: {pinned: true}}
max_steps: 100  # room to look into all nine groups
solution:
  - open_app: Chatterwick
  - chat.mute: {thread: <quiet>, span: <span>}
  - chat.mute: {thread: <who.a>, span: <span>}
  - chat.mute: {thread: <who.b>, span: <span>}
  - chat.details: <who.name>
  - tap: {label: CHTActionTileView, nth: 1}
near_misses:
  - {why: misses the group in which they never write, without: [chat.mute: {thread: <quiet>, span: <span>}]}
  - {why: also the look-alike's group, extra: [back, back, chat.mute: {thread: <other>, span: <span>}]}
  - {why: muted for good, replace: {<span>: Always}}
  - {why: pins the look-alike, replace: {<who.name>: <who.twin>}}
