format: tobago-puzzle/1
name: Pelican Island 1
board:
  name: Pelican Island
  map: |
    . . . B B . . . . . . . .
     . J J J R . . . S S B . .
    . J J J R S . . S M M B .
     J J L L R S B B S M M J .
    . J L L M S S J J M R J .
     . B L M M M J J J R R B .
    . . B M M M J L J S S R R
     . . B R R S L L S S S B .
    . . B R J J S S M M . . .
     . B R J J B B S M J J . .
    . M M J . . . B B J J . .
     . . . . . . . . B B . . .
  huts: [B3, K3, H5, D7]
  palms: [I3, M7, H9]
  statues: {D5: SE, K7: E, D9: SW}
clues:
  - next to palm
  - next to jungle
  - not in lake
  - not in sight of hut
  - not in sight of statue
answer: G9
