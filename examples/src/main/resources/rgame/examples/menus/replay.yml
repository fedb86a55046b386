version: 1
input:
  - {tick: 2, connect: pad0}
  - {tick: 5, device: pad0, tap: PAD_A}
  # From here the two press in the same ticks. The keyboard edits its hero while the pad packs gear.
  - {tick: 10, tap: KEY_SPACE}
  - {tick: 10, device: pad0, tap: PAD_RIGHT_SHOULDER}
  - {tick: 20, text: "na"}
  - {tick: 20, device: pad0, tap: PAD_A}
  - {tick: 30, tap: KEY_RETURN}
  - {tick: 30, device: pad0, tap: PAD_DPAD_DOWN}
  - {tick: 40, tap: KEY_S}
  - {tick: 40, device: pad0, tap: PAD_A}
  - {tick: 50, tap: KEY_D}
  - {tick: 50, device: pad0, tap: PAD_RIGHT_SHOULDER}
  - {tick: 60, tap: KEY_S}
  - {tick: 60, device: pad0, tap: PAD_A}
  - {tick: 70, press: KEY_D}
  - {tick: 70, device: pad0, axis: AXIS_TRIGGER_RIGHT, value: 1}
  - {tick: 103, release: KEY_D}
  - {tick: 110, end: true}
