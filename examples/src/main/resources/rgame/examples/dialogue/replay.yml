version: 1
input:
  - {tick: 60, tap: KEY_RETURN}
  - {tick: 70, tap: KEY_RETURN}
  - {tick: 110, tap: KEY_RETURN}
  - {tick: 170, tap: KEY_RETURN}
  - {tick: 210, end: true}
