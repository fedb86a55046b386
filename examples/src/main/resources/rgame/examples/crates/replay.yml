version: 1
seed: 1
input:
  - {tick: 1, press: KEY_RIGHT}
  - {tick: 150, release: KEY_RIGHT}
