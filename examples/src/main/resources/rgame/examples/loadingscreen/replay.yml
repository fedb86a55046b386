version: 1
input:
  - {tick: 30, loaded: 1}
  - {tick: 50, loaded: 2}
  - {tick: 70, loaded: 3}
  - {tick: 80, end: true}
