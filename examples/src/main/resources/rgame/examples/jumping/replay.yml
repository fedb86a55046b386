version: 1
seed: 1
input:
  - {tick: 1, press: KEY_RIGHT}
  - {tick: 67, release: KEY_RIGHT}
  - {tick: 70, press: KEY_SPACE}
  - {tick: 100, release: KEY_SPACE}
  - {tick: 120, press: KEY_DOWN}
  - {tick: 122, tap: KEY_SPACE}
  - {tick: 130, release: KEY_DOWN}
  - {tick: 150, press: KEY_RIGHT}
  - {tick: 267, release: KEY_RIGHT}
  - {tick: 570, press: KEY_LEFT}
  - {tick: 570, press: KEY_SPACE}
  - {tick: 600, release: KEY_LEFT}
  - {tick: 600, release: KEY_SPACE}
  - {tick: 640, end: true}
