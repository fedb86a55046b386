version: 1
input:
  - {tick: 5, press: KEY_LSHIFT}
  - {tick: 10, press: KEY_DOWN}
  - {tick: 12, press: KEY_RIGHT}
  - {tick: 30, release: KEY_LSHIFT}
  - {tick: 35, release: KEY_DOWN}
  - {tick: 40, press: KEY_LSHIFT}
  - {tick: 50, end: true}
