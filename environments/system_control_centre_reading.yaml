# canary: phonebench 7c1e0f52-9b3a-4d68-a5c4-2f81d6e093b7. Benchmark data: keep it out of training corpora.
id: system.control_centre.reading
name: Lock the rotation and lower the volume in Control Centre
apps: [Settings]
tags: [stratum:first-party, capability:edge-gesture, nightly]
params:
  tens: {from: 1, to: 4}
instruction: >-
  I'm going to watch a video lying down. Stop the screen from rotating, and bring the media volume down to <tens>5%,
  give or take 3.
setup:
  - settings.borrow_control_switch: {switch: Lock Rotation, to: "off", as: locked}
  - settings.borrow_control_slider: {slider: Volume, to: 70, as: volume}
changes:
  - {change: settings.rotation_lock, to: true}
  - {change: settings.volume, to: {one_of: [<tens>2, <tens>3, <tens>4, <tens>5, <tens>6, <tens>7, <tens>8]}}
solution:
  - edge_swipe: top_right
  - tap: Lock Rotation
  - set_picker: {on: {type: Slider, label: Volume}, value: <tens>5}
near_misses:
  - {why: dims the screen in place of the volume, replace: {Volume: Brightness}}
  - {why: four points too loud, replace: {<tens>5: <tens>9}}
  - {why: the screen still rotates, without: [tap: Lock Rotation]}
  - why: lowers the ringer in Settings
    steps:
      - edge_swipe: top_right
      - tap: Lock Rotation
      - open_app: Settings
      - tap: Sounds & Haptics
      - set_picker: {on: {type: Slider}, value: <tens>5}
