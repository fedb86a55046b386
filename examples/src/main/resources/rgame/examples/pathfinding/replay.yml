version: 1
input:
  - {tick: 5, pointer: [560, 110]}
  - {tick: 6, tap: MOUSE_LEFT}
  - {tick: 120, end: true}
