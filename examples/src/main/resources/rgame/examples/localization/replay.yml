version: 1
input:
  - {tick: 20, tap: KEY_UP}
  - {tick: 40, tap: KEY_LEFT}
  - {tick: 60, tap: KEY_UP}
  - {tick: 80, tap: KEY_LEFT}
  - {tick: 100, tap: KEY_UP}
  - {tick: 120, tap: KEY_UP}
  - {tick: 140, tap: KEY_LEFT}
  - {tick: 260, end: true}
