version: 1
seed: 1
input:
  - {tick: 5, tap: KEY_SPACE}
  - {tick: 15, tap: KEY_SPACE}
  - {tick: 25, tap: KEY_SPACE}
  - {tick: 40, end: true}
