# Copy to .github/workflows/, with the repository that you got tobago-tools from in place of OWNER,
# and one of its commits in place of COMMIT.
name: Tobago
on: [push, pull_request]
permissions:
  contents: read
jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/tobago-tools@COMMIT
        with:
          paths: boards clues puzzles
          strict: true
