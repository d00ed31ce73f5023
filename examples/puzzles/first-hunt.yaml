# A small puzzle to start with. Try it on paper, then: tobago solve first-hunt.yaml --hint
format: tobago-puzzle/1
name: First hunt
board:
  map: |
    . B B J J .
     B S S J M .
    . S L R M M
     . J J R B .
  huts: [B1, F3]
  palms: [C4]
  statues: []
clues:
  - in the jungle
  - next to the river
  - in sight of a hut
answer: D2
