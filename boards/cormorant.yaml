format: tobago-board/1
name: Cormorant Rock
legend:
  F: reef
  V: {name: volcano, blocked: true}
deck: wreckers
map: |
  . . . . . F . . . . . . . .
   . . . F F B B . . M M . . .
  . . . B J J J R S S M J . .
   . . B J J J R M S L L J F .
  . F S S L J R M M S J J J F
   F F S L L M V V M S R R R .
  . . B S J M V V V M R S B .
   . . B J J R M M J L L S B .
  . . R R R R S S J J L L M .
   . . M M S S B B J S B F F .
  . . . M M B . . B B . . F .
   . . . F F . . . . . . . . .
landmarks:
  lighthouse: {count: 1, coast: only}
  wreck: {count: 2, terrain: [reef], coast: only, spacing: 3}
