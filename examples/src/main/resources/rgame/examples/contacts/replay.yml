version: 1
seed: 1
input:
  - {tick: 300, end: true}
