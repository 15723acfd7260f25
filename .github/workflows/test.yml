name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian packages all three browsers that the tests install and drive.
    container:
      image: node:22-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - name: Let git use a checkout that another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
