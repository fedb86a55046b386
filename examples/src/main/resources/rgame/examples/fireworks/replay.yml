version: 1
input:
  - {tick: 10, tap: KEY_SPACE}
  - {tick: 105, end: true}
