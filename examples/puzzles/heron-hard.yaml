format: tobago-puzzle/1
name: Heron Marsh 1
board:
  name: Heron Marsh
  legend:
    W: {name: swamp, colour: olive}
  map: |
    . . . B B B . . . . . . .
     . B J J J S S M M . . . .
    . W W J J L L S M J J . .
     W W J J L L M M S J J B .
    . R R R R M M M S S L J B
     . . B S S J M R S L J B .
    . . . . B S J R W W M M .
     . . . . B S R W W W M S .
    . M J . B S S R W B B S S
     . M J J S L L R . . B W W
    . . B B M M W W . . . W .
     . . . B B . . . . . . . .
  huts: [E2, G8, E11, L11]
  palms: [F1, H5, J9]
  statues: {D2: NW, I3: W, H8: SE}
clues:
  - next to river
  - in sight of largest lake
  - not in largest mountain
  - not in largest scrubland
  - not next to lake
answer: C4
