format: tobago-board/1
name: Heron Marsh
legend:
  W: {name: swamp, colour: olive}
deck: swamp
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
