name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Lint, test, build and smoke-test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python resources/start.py test
          python resources/start.py bundle
          dist/slidegui/slidegui-cli solve 867254301 --algorithm idastar --heuristic pattern
      # An artifact would lose the links and the executable bits, so it holds an archive.
      - name: Pack
        run: tar -czf "slidegui-$RUNNER_OS.tar.gz" -C dist "$FOLDER"
        env:
          FOLDER: ${{ runner.os == 'macOS' && 'slidegui.app' || 'slidegui' }}
      - uses: actions/upload-artifact@v4
        with:
          name: slidegui-${{ runner.os }}
          path: slidegui-*.tar.gz
