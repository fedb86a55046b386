# Player 1 turns back and walks west through the doorway. Player 2 joins, and walks east along the south passage.
version: 1
seed: 3
input:
  - {tick: 10, press: KEY_UP}
  - {tick: 24, release: KEY_UP}
  - {tick: 24, press: KEY_LEFT}
  - {tick: 55, release: KEY_LEFT}
  - {tick: 60, connect: pad0}
  - {tick: 65, device: pad0, tap: PAD_A}
  - {tick: 70, device: pad0, axis: AXIS_LEFT_X, value: 1}
  - {tick: 115, device: pad0, axis: AXIS_LEFT_X, value: 0}
  - {tick: 120, end: true}
