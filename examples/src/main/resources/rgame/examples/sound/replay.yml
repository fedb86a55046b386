version: 1
input:
  - {tick: 70, tap: KEY_SPACE}
  - {tick: 78, tap: KEY_SPACE}
  - {tick: 86, tap: KEY_SPACE}
  - {tick: 180, tap: KEY_E}
  - {tick: 320, press: KEY_DOWN}
  - {tick: 340, release: KEY_DOWN}
