# The whole repository is checked, so that a commit that changes only a deck still checks its boards.
- id: tobago-validate
  name: tobago validate
  description: Check Tobago islands, clue decks, rules, puzzles and games.
  entry: tobago validate .
  language: python
  always_run: true  # or a commit that only deletes a file would pass unchecked
  pass_filenames: false
