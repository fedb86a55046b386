version: 1
seed: 1
input:
  - {tick: 1, press: KEY_RIGHT}
  - {tick: 50, release: KEY_RIGHT}
  - {tick: 52, tap: KEY_E}
  - {tick: 55, press: KEY_LEFT}
  - {tick: 130, release: KEY_LEFT}
  - {tick: 130, press: KEY_RIGHT}
  - {tick: 220, tap: KEY_E}
  - {tick: 280, release: KEY_RIGHT}
