version: 1
input:
  - {tick: 20, tap: KEY_RETURN}
  - {tick: 55, press: KEY_RIGHT}
  - {tick: 200, tap: KEY_ESCAPE}
  - {tick: 205, end: true}
