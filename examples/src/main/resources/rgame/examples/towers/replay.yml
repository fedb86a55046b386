version: 1
seed: 1
input:
  - {tick: 900, end: true}
