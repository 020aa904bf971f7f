name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # Pinned, so that new lints arrive in a commit of their own.
      - run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: ~/.cache/go-toolkit-tools
          key: tools-${{ runner.os }}-${{ hashFiles('.ci/run') }}
      - run: bash .ci/run
