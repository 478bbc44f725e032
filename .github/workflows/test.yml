name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
    inputs:
      option:
        description: Passed on to `python3 build.py test`.
        type: string
        default: ""

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages all three browsers, and this image has Python 3.11 beside Node.
    container:
      image: node:22-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: apt-get update -qq && apt-get install -qq --yes python3-pip python3-venv
      - run: .ci/run ${{ inputs.option }}
