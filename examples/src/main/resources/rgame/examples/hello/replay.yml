version: 1
input:
  - {tick: 10, press: KEY_RIGHT}
  - {tick: 40, release: KEY_RIGHT}
  - {tick: 40, press: KEY_UP}
  - {tick: 55, release: KEY_UP}
