format: tobago-board/1
name: Pelican Island
map: |
  . . . B B . . . . . . . .
   . J J J R . . . S S B . .
  . J J J R S . . S M M B .
   J J L L R S B B S M M J .
  . J L L M S S J J M M J .
   . B L M M M J J J R R B .
  . . B M M M J L J S S R R
   . . B R R S L L S S S B .
  . . B R J J S S M M . . .
   . R R J J B B S M J J . .
  . M M J . . . B B J J . .
   . . . . . . . . B B . . .
