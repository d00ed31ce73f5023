format: tobago-puzzle/1
name: "::error::x ##[error]y 1"
board:
  name: "::error::x ##[error]y"
  map: |
    . . . J J . . . . .
     . J J J R B . . B B
    B S S M R J B B J J
     B S M M M J J L J S
    . B L L M S S L M S
     B J L R S S M M M .
    . J J R B B S R S .
     . J R B . . B R B .
  huts: [E1, J5, F6, C7]
  palms: [B2, I2, E7]
  statues: {E3: SW, B6: NW, G6: E}
clues:
  - in largest jungle
  - next to scrubland
  - next to largest mountain
answer: C2
