# A whole game of nine turns, small enough to check with a pencil.
#   tobago simulate --script examples/lantern-cay-game.yaml
#   tobago render examples/lantern-cay-game.yaml -o replay.html
format: tobago-game/1
name: A short game for two
board:
  name: Lantern Cay
  #    A B C D E F
  map: |
       B B B J J J
        B S S J J M
       B S L R M M
        B S S R M J
       B B B R . .
  huts: [B1, F3]
  palms: []
  statues: {D3: W}
rules:
  name: short
  extends: standard
  hand_size_two_players: 3
  gold: {2: 2, 3: 3, 4: 3, 5: 2, 6: 1}
  curses: 1
  safe_cards: 5
deck:
  name: small
  cards: [
    in beach, in jungle, in mountain, in river, in scrubland, in largest jungle,
    next to beach, next to jungle, next to lake, next to mountain, next to river, next to ocean,
    next to hut, next to scrubland, not in beach, not in jungle, not in river, not next to ocean,
  ]

cars: [A1, F4]
hands:
  - [next to river, in largest jungle, in mountain]
  - [next to hut, next to ocean, in beach]
clue_pile: [
  in jungle, in scrubland, next to mountain, in river, not in beach, not in river,
  next to beach, next to lake, not in jungle, not next to ocean, next to scrubland, next to jungle,
]
treasure_deck: [3, 5, 2, 4, 4, 6, curse, 3, 2, 5, 3, 4]

moves:
  # The top two cards of the pile open white and black, with a rose of player 1 and of player 2.
  - expect white sites D1, E1, F1, D2, E2, F4
  - expect black sites B2, C2, B3, B4, C4

  - 1 plays next to river on black
  - expect black sites C2, C4

  - 2 plays next to hut on white
  - expect white sites E2, F4            # both touch the hut on F3

  - 1 plays in largest jungle on white
  - expect white sites E2                # F4 is a jungle of its own

  # Two legs, each into another area. White's roses are now 1, 2, 1 and the raiser's 2,
  # so five cards are drawn, and each is offered to 2, 1, 2, 1.
  - 2 moves to F3, E2
  - 2 raises white finding 2, 5, 4, 3, 4
  - 2 passes 2
  - 1 passes 2
  - 2 passes 2
  - 1 takes 2
  - 2 takes 5
  - 1 takes 4
  - 2 takes 3                            # the last rose; the other 4 is discarded
  - expect scores 6, 8
  - expect amulets on A3                 # the statue faced west, and now faces north-west
  - 2 restarts white with in river

  # The first leg crosses the beach and ends on the amulet, which then locates black.
  - 1 moves to A3, B3, C2
  - expect 1 has 1 amulet
  - 1 removes C4 from black
  - 1 raises black finding 6, curse, 3, 2
  - 1 takes 6
  # The curse finds a rose of each player and no amulet: 1 loses the 6, and 2 the 5.
  - expect scores 6, 3
  - expect amulets on C1
  - 1 restarts black with in mountain

  - 2 exchanges
  - expect 2 holds next to lake, not in jungle, not next to ocean

  - 1 plays next to mountain on white
  - expect white sites D3, D4

  - 2 plays next to lake on white
  - expect white sites D3

  # Five cards are needed and three are left, so the discarded 6 and 2 make up the number.
  - 1 moves to C1, C2, D3
  - 1 raises white finding 5, 4, 3, 6, 2
  - 1 takes 5
  - 2 takes 4
  - 1 passes 3
  - 2 passes 3
  - 1 takes 6
  - 2 takes 2
  - expect end deck
  - expect scores 17, 9
  - expect winners 1
