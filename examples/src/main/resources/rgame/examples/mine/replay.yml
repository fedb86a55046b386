# Digs through to the first gem, and then on to the cave by the lake.
version: 1
input:
  - {tick: 10, pointer: [312, 168]}
  - {tick: 12, tap: MOUSE_LEFT}
  - {tick: 120, pointer: [456, 312]}
  - {tick: 122, tap: MOUSE_LEFT}
  - {tick: 140, pointer: [456, 360]}
  - {tick: 142, tap: MOUSE_LEFT}
  - {tick: 400, end: true}
