format: tobago-game/1
players: 3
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
  huts: [J2, D5, H8, D10]
  palms: [D2, F8, K11]
  statues: {J3: SE, E6: NW, I10: SW}
rules:
  name: standard
  hand_size: 4
  hand_size_two_players: 6
  roses: 15
  amulets: 20
  legs: 3
  marker_limit: 17
  landmarks: {hut: 4, palm: 3, statue: 3}
  landmark_spacing: 4
  gold: {2: 10, 3: 9, 4: 11, 5: 6, 6: 3}
  curses: 2
  safe_cards: 12
  turn_limit: 2000
  tied_areas_all_count: false
  amulets_stop_at_ocean: false
  amulet_move_picks_up: false
  exchange_is_action: true
  raiser_adds_rose: true
  restart_raised_map: true
deck:
  name: standard
  cards:
    - in beach
    - next to beach
    - not in beach
    - in largest beach
    - next to largest beach
    - not in largest beach
    - in jungle
    - next to jungle
    - not in jungle
    - in largest jungle
    - next to largest jungle
    - not in largest jungle
    - in mountain
    - next to mountain
    - not in mountain
    - in largest mountain
    - next to largest mountain
    - not in largest mountain
    - in scrubland
    - next to scrubland
    - not in scrubland
    - in largest scrubland
    - next to largest scrubland
    - not in largest scrubland
    - in lake
    - next to lake
    - not in lake
    - not next to lake
    - in river
    - next to river
    - not in river
    - not next to river
    - in largest lake
    - in sight of largest lake
    - not in largest lake
    - in sight of largest river
    - not in largest river
    - next to ocean
    - not next to ocean
    - in sight of ocean
    - next to hut
    - not next to hut
    - in sight of hut
    - not in sight of hut
    - next to palm
    - not next to palm
    - in sight of palm
    - not in sight of palm
    - next to statue
    - not next to statue
    - in sight of statue
    - not in sight of statue
cars: [G7, C3, E6]
hands:
  - [not in lake, not in largest river, next to ocean, next to largest mountain]
  - [next to mountain, next to lake, next to jungle, next to palm]
  - [in sight of hut, in sight of palm, next to river, not in largest lake]
clue_pile:
  - in sight of largest lake
  - in lake
  - next to beach
  - next to statue
  - not next to lake
  - not in sight of statue
  - not in sight of hut
  - next to scrubland
  - next to largest beach
  - in largest mountain
  - not in sight of palm
  - not next to statue
  - not next to ocean
  - in largest scrubland
  - not in largest jungle
  - in sight of ocean
  - not in jungle
  - in largest beach
  - not in largest scrubland
  - not in mountain
  - in river
  - in sight of statue
  - not in largest beach
  - not in largest mountain
  - not next to hut
  - next to hut
  - in scrubland
  - next to largest scrubland
  - not next to river
  - in mountain
  - next to largest jungle
  - in largest lake
  - in sight of largest river
  - not in river
  - in jungle
  - not next to palm
  - in largest jungle
  - not in scrubland
  - not in beach
  - in beach
treasure_deck: [4, 3, 5, 4, 6, 3, 3, 2, 4, 3, 2, 4, 3, 2, 3, 2, 2, 4, 6, 5, 3, 5, 2, 2, 2, 4, 4, 3, 4, 2, 5, 5, 3, curse, 4, 2, 4, 5, 6, curse, 4]
reshuffles:
  - [in largest scrubland, in scrubland, next to mountain, in sight of palm, in sight of largest river, next to largest beach, in sight of hut, in lake, next to hut, next to jungle, not in sight of statue, next to largest mountain, in largest mountain, not next to hut, next to lake, next to river, next to statue, not next to statue, next to palm, not in sight of palm, not in largest beach, not next to lake, in sight of largest lake, not next to river, next to ocean, next to beach]
moves:
  # turn 1
  - 1 plays next to largest mountain on black
  # turn 2
  - 2 moves to B5, B6
  # turn 3
  - 3 plays in sight of palm on black
  # turn 4
  - 1 moves to F7, E5, D4
  - 1 raises black finding 4, 4, 3, 5, 6
  - 1 takes 4
  - 3 takes 4
  - 1 passes 3
  - 2 passes 3
  - 1 takes 5
  - 2 passes 6
  - 1 restarts black with not in largest river
  # turn 5
  - 2 moves to C6
  # turn 6
  - 3 plays next to river on white
  # turn 7
  - 1 moves to D3, C2, B4
  - 1 plays not in sight of statue on white with an amulet
  # turn 8
  - 2 moves to D7, D8, E9
  # turn 9
  - 3 plays in sight of hut on white
  # turn 10
  - 1 plays next to ocean on white
  # turn 11
  - 2 moves to E8, F7, F6
  # turn 12
  - 3 moves to D7, C8
  - 3 raises white finding 2, 4, 3, 3, 2, 3, 4
  - 3 passes 2
  - 1 passes 2
  - 3 passes 2
  - 1 passes 2
  - 3 passes 2
  - 1 passes 2
  - 3 takes 4
  - 1 takes 3
  - 3 takes 3
  - 1 passes 2
  - 3 passes 2
  - 1 passes 2
  - 1 takes 3
  - 3 takes 4
  - 3 restarts white with next to largest beach
  # turn 13
  - 1 plays in largest mountain on brown
  # turn 14
  - 2 plays next to jungle on grey
  # turn 15
  - 3 moves to B10, C8, D7
  - 3 raises brown finding 2, 3, 2, 3
  - 3 passes 2
  - 1 passes 2
  - 3 passes 2
  - 3 takes 3
  - 1 passes 2
  - 3 passes 2
  - 1 takes 3
  - 1 restarts brown with not next to statue
  - 3 plays not in sight of palm on white with an amulet
  # turn 16
  - 1 moves to B3, D2, E1
  - 1 plays next to statue on white with an amulet
  - 1 plays in largest scrubland on grey with an amulet
  # turn 17
  - 2 moves to F7, E8, E9
  # turn 18
  - 3 moves to F7, F8, H10
  - 3 raises white finding 5, 6, 4, 2, 3
  - 3 takes 5
  - 1 takes 6
  - 3 takes 4
  - 3 passes 2
  - 3 takes 3
  - 3 restarts white with not in largest jungle
  # turn 19
  - 1 moves to E2, E4, F4
  - 1 plays next to scrubland on black with an amulet
  # turn 20
  - 2 moves to F9, G9, G8
  # turn 21
  - 3 moves to I11, H11, F10
  - 3 plays not next to lake on grey with an amulet
  - 3 plays in largest beach on black with an amulet
  - 3 plays not in sight of hut on black with an amulet
  # turn 22
  - 1 plays not in largest scrubland on white
  # turn 23
  - 2 moves to H9, H10, I10
  # turn 24
  - 3 plays in river on white
  # turn 25
  - 1 plays in sight of ocean on white
  # turn 26
  - 2 plays not next to ocean on white
  # turn 27
  - 3 plays in sight of statue on white
  # turn 28
  - 1 plays not in largest beach on brown
  # turn 29
  - 2 moves to J11, J12
  # turn 30
  - 3 plays in scrubland on brown
  # turn 31
  - 1 plays not next to hut on brown
  # turn 32
  - 2 moves to F10, E10, E9
  # turn 33
  - 3 plays not next to river on brown
  # turn 34
  - 1 moves to G5, G6, I7
  # turn 35
  - 2 moves to E10, F10, J12
  # turn 36
  - 3 moves to I11, I10, J9
  # turn 37
  - 1 moves to J7
  - 1 raises grey finding 4, 2, 2, 5, 2
  - 1 takes 4
  - 3 passes 2
  - 1 passes 2
  - 2 takes 2
  - 3 passes 2
  - 1 passes 2
  - 3 takes 5
  - 1 takes 2
  - 1 restarts grey with next to largest scrubland
  # turn 38
  - 2 moves to G10, H9
  # turn 39
  - 3 moves to J10, K10, J11
  - 3 plays not in mountain on grey with an amulet
  # turn 40
  - 1 moves to K8, L8, L7
  - 1 plays not in jungle on grey with an amulet
  # turn 41
  - 2 moves to I9, J9, J8
  # turn 42
  - 3 plays in sight of largest river on brown
  # turn 43
  - 1 moves to K8, J8
  - 1 raises brown finding 4, 3, 4, 5, 2, curse, 3, 5
  - 1 takes 4
  - 3 takes 3
  - 3 takes 4
  - 1 takes 5
  - 3 passes 2
  - 1 passes 2
  - 1 passes 2
  - 1 restarts brown with in largest lake
  # turn 44
  - 2 moves to J9, I10, I11
  # turn 45
  - 3 plays next to largest jungle on brown
  # turn 46
  - 1 moves to K8, L7, L6
  - 1 plays not in lake on grey with an amulet
  # turn 47
  - 2 stays
  # turn 48
  - 3 moves to J12, J11
  - 3 removes H11 from black
  # turn 49
  - 1 moves to L5, L4, L3
  - 1 plays not in river on grey with an amulet
  # turn 50
  - 2 exchanges
  # turn 51
  - 3 moves to I11
  - 3 raises black finding curse, 4, 6, 4, 2, 5
  - 3 restarts black with in jungle
  # turn 52
  - 1 moves to K3, J2, I2
  - 1 plays not next to palm on black with an amulet
  - 1 plays in sight of largest river on black with an amulet
  # turn 53
  - 2 moves to I10, J9, I8 with an amulet
  - 2 moves to K8, L7
  # turn 54
  - 3 plays in sight of palm on white
  # turn 55
  - 1 moves to I4, J5, J6
  # turn 56
  - 2 moves to K8, J8
  # turn 57
  - 3 plays in sight of hut on black
  # turn 58
  - 1 moves to M7, L8
  - 1 raises grey finding 2, 2, 3, 2, 2, 4, 4
  - 1 passes 2
  - 1 passes 2
  - 1 passes 2
  - 1 passes 2
  - 3 passes 2
  - 1 passes 2
  - 1 passes 2
  - 1 passes 2
  - 1 passes 2
  - 1 passes 2
  - 3 passes 2
  - 1 passes 2
  - 1 takes 3
  - 1 takes 2
  - 1 takes 2
  - 1 takes 4
  - 3 takes 4
  - expect end deck
  - expect scores 44, 2, 36
