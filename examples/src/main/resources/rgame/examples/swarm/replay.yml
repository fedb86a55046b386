version: 1
input:
  - {tick: 10, pointer: [420, 240]}
  - {tick: 150, end: true}
