version: 1
input:
  - {tick: 5, press: KEY_RIGHT}
  - {tick: 140, release: KEY_RIGHT}
