version: 1
seed: 1
input:
  - {tick: 1, press: KEY_DOWN}
  - {tick: 70, press: KEY_RIGHT}
  - {tick: 145, release: KEY_RIGHT}
  - {tick: 210, release: KEY_DOWN}
