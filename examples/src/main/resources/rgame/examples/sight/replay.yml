version: 1
seed: 1
input:
  - {tick: 1, press: KEY_DOWN}
  - {tick: 91, release: KEY_DOWN}
  - {tick: 95, end: true}
