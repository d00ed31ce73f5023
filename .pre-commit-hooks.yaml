# The whole repository is checked, so that a commit that changes only a deck still checks its boards.
- id: tobago-validate
  name: tobago validate
  description: Check Tobago islands, clue decks, rules, puzzles and games.
  entry: tobago validate .
  language: python
  files: (?i)\.ya?ml$
  pass_filenames: false
