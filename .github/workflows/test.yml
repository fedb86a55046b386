name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      # The outside test data is not in the repository, so the tests that need it skip.
      - run: .ci/run
        env:
          RGAME_REQUIRE_SHARED: "false"

  # These machines have no graphics driver, so the tests that need a device skip too.
  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-latest, rgame: .\rgame.cmd, game: dist\bin\game.cmd}
          - {os: macos-latest, rgame: ./rgame, game: dist/bin/game}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: mvn -B --no-transfer-progress verify
      - run: ${{ matrix.rgame }} doctor
      - run: ${{ matrix.rgame }} new trial
      - run: ${{ matrix.rgame }} package trial --out dist
      - run: ${{ matrix.game }} --backend null --ticks 60
