version: 1
input:
  # The jack, the queen and the ten all lie under this point, and the queen is on top.
  - {tick: 5, pointer: [280, 270]}
  - {tick: 10, press: MOUSE_LEFT}
  - {tick: 15, pointer: [300, 200]}
  - {tick: 20, pointer: [460, 140]}
  - {tick: 25, release: MOUSE_LEFT}
  - {tick: 30, end: true}
