# The nightly subset on the simulator and, where the repository variable PHONE_DEVICE names a configured device, on a
# self-hosted runner labelled `iphone`. It needs the secret OPENROUTER_API_KEY.
name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  actions: read
  contents: read

concurrency: nightly

env:
  MODELS: gpt-5.1,kimi-k3 # named, not `all`, so that a missing key fails the job
  BUDGET_USD: "40" # about the high end of --bench-estimate

jobs:
  simulator:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: ./.github/actions/sweep
        with:
          device: simulator
          workers: "8"
          key: ${{ secrets.OPENROUTER_API_KEY }}

  phone:
    if: vars.PHONE_DEVICE != ''
    runs-on: [self-hosted, iphone]
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v4
        with:
          clean: false
      - name: Clear the last run, but keep the proofs, so that each task is proved on this phone only once
        run: git clean -ffdx --exclude=/reports/.proofs
      - uses: ./.github/actions/sweep
        with:
          device: ${{ vars.PHONE_DEVICE }}
          workers: auto
          key: ${{ secrets.OPENROUTER_API_KEY }}
