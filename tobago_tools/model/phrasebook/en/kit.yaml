format: tobago-words/1
language: en
sentences:
  kit:
    subtitle: An island for Tobago
    as_usual: Set up and play by the rules of Tobago, except where this sheet says otherwise.
    take: Take out of the box
    leave: Leave in the box
    add: Add from this kit
    old_board: the game's own board
    new_board: the new board
    clue_cards: {one: 1 clue card, other: "{count} clue cards"}
    these_clue_cards: {one: "the clue card {cards}", other: "these {count} clue cards: {cards}"}
    card: {one: "“{clue}”", other: "{count} × “{clue}”"}
    gold_cards: {one: "1 gold card: {values}", other: "{count} gold cards: {values}"}
    worth: "{count} worth {value}"
    curses: {one: 1 curse, other: "{count} curses"}
    cars: {one: a car for each player, other: "{count} cars for each player"}
    roses: {one: 1 compass rose for each player, other: "{count} compass roses for each player"}
    markers: {one: 1 site marker for each map, other: "{count} site markers for each map"}
    amulets: {one: 1 amulet, other: "{count} amulets"}
    sleeve_clues: >-
      The new clue cards are shuffled in with the old. Put all of them in opaque sleeves, so that
      their backs give nothing away.
    sleeve_treasures: >-
      The new treasure cards are shuffled in with the old. Put all of them in opaque sleeves, so
      that their backs give nothing away.
    island: The island
    new_land: "New terrain: {names}. Cars drive there and treasure lies there, as on any other land."
    blocked: >-
      Blocked, inside a striped border: {names}. No car, treasure, landmark or amulet is ever on
      those hexes, and they make no coast. Steps, lines and a statue's gaze pass over them.
    north: North is where the compass points. It is up when the names of the spaces are upright.
    north_of_sections: North is up when section 1 lies as it is drawn.
    landmarks: Where the landmarks stand
    placing: Take turns to place those that have no fixed space. A space holds only one landmark.
    pinned: "On {spaces}, as printed on the board."
    only_terrains: "Only {places}."
    coast_only: Only on the coast.
    coast_never: Never on the coast.
    coast_any: On any space.
    spacing: "At least {count} steps apart."
    facing_as_shown: Turn each the way its arrow points, or any way if it has none.
    facing_any_way: Turn each to face a side of its hex.
    see_map: The map has a dot on each space that will do.
    changed_rules: Rules that differ
    house_rules: House rules
    making_the_board: Making the board
    cutting: Making the cards and pieces
    backs_none: >-
      The cards have no backs. Cut from mark to mark, and put each in a sleeve in front of a spare
      card.
    backs_long: >-
      Print on both sides, turning on the long edge. Then cut the cards from mark to mark, on
      their fronts.
    backs_short: >-
      Print on both sides, turning on the short edge. Then cut the cards from mark to mark, on
      their fronts.
    backs_fold: >-
      Fold each sheet of cards along its dashed line, print outwards, and glue the halves together.
      Then cut from mark to mark.
    card_size: "A card is {width} × {height} mm."
    stand_ups: >-
      Cut out each stand-up, fold it along the three dashed lines into a tent, and glue the two
      blank ends over each other as its floor.
    tokens: Glue the sheet of tokens to cardboard before you cut them apart.
    gold: Gold
    curse: Curse
    named_card: {one: "the treasure card “{name}”", other: "{count} treasure cards “{name}”"}
    further_seat:
      one: "a car and 1 compass rose for player {player}"
      other: "a car and {count} compass roses for player {player}"
  # By the setting's key in a rules file. `usual` is its value in the standard game.
  rule:
    hand_size: "With three or more players, the hand size is {count} instead of {usual}."
    hand_size_two_players: "With two players, the hand size is {count} instead of {usual}."
    roses:
      one: "Each player has 1 compass rose instead of {usual}."
      other: "Each player has {count} compass roses instead of {usual}."
    amulets:
      0: "There are no amulets, instead of {usual}."
      one: "There is 1 amulet instead of {usual}."
      other: "There are {count} amulets instead of {usual}."
    legs:
      one: "A move has only 1 leg instead of {usual}."
      other: "A move has up to {count} legs instead of {usual}."
    marker_limit:
      one: "A map gets a marker only when 1 site is left, instead of {usual}."
      other: "A map gets its markers when at most {count} sites are left, instead of {usual}."
    landmark_spacing: >-
      The least number of steps between two landmarks of a kind is {count} instead of {usual},
      unless the list above says otherwise.
    gold: "The treasure deck has these gold cards: {values}."
    curses:
      0: "The treasure deck has no curses, instead of {usual}."
      one: "The treasure deck has 1 curse instead of {usual}."
      other: "The treasure deck has {count} curses instead of {usual}."
    safe_cards:
      0: "Shuffle the curses into the whole treasure deck, without {usual} gold cards on top."
      one: "Put 1 gold card on top of the shuffled treasure deck instead of {usual}."
      other: "Put {count} gold cards on top of the shuffled treasure deck instead of {usual}."
    turn_limit: "If the game is not over after turn {count}, it ends without a winner."
    tied_areas_all_count: If several areas tie for largest, all of them count as the largest.
    amulets_stop_at_ocean: >-
      A statue's amulet appears on the last space before the first ocean in its line, and never
      across a bay.
    amulet_move_picks_up: A move that is paid for with an amulet picks up amulets too.
    exchange_is_action: You may exchange your hand only by paying an amulet, not as your action.
    raiser_adds_rose: The player who raises a treasure adds no compass rose to its map.
    restart_raised_map: Once its treasure is raised, a map stays empty until someone plays a clue on it.
    start_gold: "Player {player} starts with {count} gold, which no curse can take."
    start_amulets:
      one: "Player {player} starts with 1 amulet from the supply."
      other: "Player {player} starts with {count} amulets from the supply."
    most_players:
      2: "The game is for 2 players only, instead of up to {usual}."
      3: "Up to 3 can play, instead of {usual}."
      other: "Up to {count} can play, instead of {usual}. Only the first four open a map."
    treasures:
      one: "Shuffle “{name}” in with the gold cards. It is worth {gold} gold."
      other: "Shuffle {count} cards “{name}” in with the gold cards. Each is worth {gold} gold."
    gives_amulets:
      one: Its taker gets 1 amulet, if the supply has one.
      other: "Its taker gets {count} amulets, while the supply lasts."
    safe: A curse passes over it.
    slow: "A leg that ends {terrain.in} counts as {count} legs, so you need that many left."
    ferry: "Ferry: from the space of {kind.a}, one leg reaches any other {kind.name}. Steps in clues are counted as usual."
    regions: "A dashed border marks each place that clues can name: {names}."
