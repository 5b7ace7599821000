# A learner's first commands on each system, and then every check on Debian.
name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ubuntu:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, ubuntu-24.04] # glad 1 and glad 2
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: ./course run --size 320x180
      - run: ./course test

  # The runners for macOS and Windows cannot be relied on for OpenGL 3.3, so nothing is drawn.
  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: ./course run --help
      - run: ./course export 9 exported
      - run: ./course test unit

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Build every chapter with MSVC, from PowerShell
        run: |
          $env:VCPKG_ROOT = $env:VCPKG_INSTALLATION_ROOT
          .\course run --help
      - name: Run the tests that need no OpenGL
        run: .\course test unit
      - name: Start an exercise, from cmd
        shell: cmd
        run: call course exercise 3 --help
      - name: Grade the exercise in C
        run: |
          Copy-Item tests\answers\triangle_tangent.c work\03_tangent_space
          $verdict = .\course check 3
          $verdict
          if ($verdict -notcontains 'PASS: triangle_tangent.c') { exit 1 }
          exit 0
      - name: Export a project, and build it where it lands
        run: |
          .\course export 7 exported
          cmake -S exported -B exported\build --toolchain "$env:VCPKG_INSTALLATION_ROOT\scripts\buildsystems\vcpkg.cmake"
          cmake --build exported\build

  debian:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -qq git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && .ci/run
