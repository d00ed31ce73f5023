# Copy to .github/workflows/, with the repository that you got tobago-tools from in place of OWNER.
name: Tobago
on: [push, pull_request]
permissions:
  contents: read
jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/tobago-tools@main
        with:
          paths: boards clues puzzles
          strict: true
