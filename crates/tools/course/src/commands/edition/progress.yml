name: Progress

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  progress:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable && rustup default stable
      - name: Your progress
        shell: bash
        run: |
          { echo '```'; cargo course list; echo '```'; } | tee -a "$GITHUB_STEP_SUMMARY"
