name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # Its chromium package is a snap, so the tests use the Chrome that it comes with.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: .ci/run

  platforms:
    strategy:
      fail-fast: false
      matrix:
        platform: [windows, arm]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/platforms ${{ matrix.platform }}

  package:
    strategy:
      matrix:
        kind: [linux, windows, site, python]
    # The oldest, so that the programs run with older C libraries too.
    runs-on: ubuntu-22.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/package ${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: vivarium-${{ matrix.kind }}
          path: packages/
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, suffix: .exe }
          - { system: macos, runner: macos-latest, suffix: "" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --locked --release
      - name: Gather the programs and their licences
        run: |
          mkdir package
          cp target/release/vivarium{,-cli}${{ matrix.suffix }} LICENSE-* package
          cp assets/fonts/OFL.txt package/LICENSE-Inter
          tar -czf vivarium-${{ matrix.system }}.tar.gz -C package .
      - uses: actions/upload-artifact@v4
        with:
          name: vivarium-${{ matrix.system }}
          path: vivarium-${{ matrix.system }}.tar.gz
          if-no-files-found: error
