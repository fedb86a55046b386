# Raises one cell of the sea three times, to forest.
version: 1
input:
  - {tick: 5, pointer: [130, 78]}
  - {tick: 10, tap: MOUSE_LEFT}
  - {tick: 20, tap: MOUSE_LEFT}
  - {tick: 30, tap: MOUSE_LEFT}
  - {tick: 60, end: true}
