version: 1
input:
  - {tick: 5, press: KEY_RIGHT}
  - {tick: 10, press: KEY_ESCAPE}
  - {tick: 50, release: KEY_ESCAPE}
  - {tick: 170, release: KEY_RIGHT}
