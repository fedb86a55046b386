version: 1
seed: 1
input:
  - {tick: 1, press: KEY_RIGHT}
  - {tick: 31, release: KEY_RIGHT}
  - {tick: 31, press: KEY_UP}
  - {tick: 130, end: true}
