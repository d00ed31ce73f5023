# Three two-sided sections that make 32 islands: tobago board assemble frigate --list
format: tobago-sections/1
name: Frigate Isles
fits:
  - [SE, SW]
  - [SW, W]
sections:
  - a:
      pivot: C7
      map: |
        . . . . M M .
         J . . B M M .
        J B B B S S S
         J M M R R R .
        . M M R J B .
         . M R L J B .
        . . M L L L J
    A:
      pivot: D7
      map: |
        . J R . . . . . .
         J R B B . . . . .
        . R J J B . . . .
         . R J J J B B . .
        . . R M L L L S S
         . . M M L S S S S
        . . . M S S S S .
  - b:
      pivot: C7
      map: |
        . . B J . . .
         . B J J J S .
        R J J J J S S
         R M M S B . .
        . R M S B . .
         . L L S B B J
        . . L S S S B
    B:
      pivot: D7
      map: |
        . J B . . . . . .
         M J B . . . . . .
        . M J B . . J R .
         . J L B . J R B .
        . . L S B M J R B
         . . L S S M R S .
        . . . S M M S S .
  - c:
      pivot: C7
      map: |
        . . . J J . .
         . . B J B B .
        J J B J J B .
         L L L J J J .
        . L L M J J J
         . M M S R R R
        . . M S S S S
    C:
      pivot: C7
      map: |
        . M M . . . . .
         J M B B B . . .
        J J J S S B . .
         J J M M S . . .
        . J J L M B . .
         . J L M M B B J
        . . M M R R R .
