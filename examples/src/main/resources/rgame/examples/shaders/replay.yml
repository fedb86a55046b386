# Switches the television effect on, off and on again.
version: 1
input:
  - {tick: 10, tap: KEY_SPACE}
  - {tick: 20, tap: KEY_SPACE}
  - {tick: 55, tap: KEY_SPACE}
  - {tick: 60, end: true}
