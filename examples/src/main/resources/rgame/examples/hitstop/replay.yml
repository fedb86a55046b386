version: 1
input:
  - {tick: 30, tap: KEY_SPACE}
  - {tick: 50, end: true}
