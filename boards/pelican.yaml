format: tobago-board/1
name: Pelican Island
map: |
  . . . B B . . . . . . . .
   . J J B R . . . S S B . .
  . J J J R S . . S M M B .
   J J L L R S B B S M M . .
  . J L L M S S J J M R . .
   . B S M M M J J J R R B .
  . . B S M M J L J S S R B
   . . . R R S L L S S B B .
  . . B R J J S L M M . . .
   . B R J J B S S M J J . .
  . . . B B . . B B J J . .
   . . . . . . . . B B . . .
