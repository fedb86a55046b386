version: 1
input:
  - {tick: 5, press: KEY_LEFT}
  - {tick: 35, release: KEY_LEFT}
  - {tick: 40, tap: KEY_SPACE}
  - {tick: 62, end: true}
