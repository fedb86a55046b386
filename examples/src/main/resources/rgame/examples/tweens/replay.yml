version: 1
input:
  - {tick: 5, tap: KEY_SPACE}
  - {tick: 40, end: true}
