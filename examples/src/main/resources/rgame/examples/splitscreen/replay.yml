# Player 1 walks east and over the bridge. Player 2 joins, and walks north between the houses.
version: 1
seed: 7
input:
  - {tick: 10, press: KEY_RIGHT}
  - {tick: 60, press: KEY_UP}
  - {tick: 80, release: KEY_UP}
  - {tick: 80, connect: pad0}
  - {tick: 90, device: pad0, tap: PAD_A}
  - {tick: 100, device: pad0, axis: AXIS_LEFT_Y, value: -1}
  - {tick: 150, device: pad0, axis: AXIS_LEFT_X, value: 0.8}
  - {tick: 200, device: pad0, axis: AXIS_LEFT_X, value: 0}
  - {tick: 215, release: KEY_RIGHT}
  - {tick: 220, device: pad0, axis: AXIS_LEFT_Y, value: 0}
  - {tick: 240, end: true}
