format: tobago-words/1
language: en
sentences:
  playtest:
    # The summary: a verdict, a sentence, its cause and the next step.
    good: good
    problem: problem
    undecided: undecided
    next: "Next: {advice}"
    seats_too_few: Too few games finished to tell whether the seats are fair.
    seats_good: "The seats are fair: each wins its {share} of the games, to within {points} points."
    seats_problem: "The seats are unfair: seat {best} wins {most} of the games and seat {worst} only {least}, where {share} is fair."
    seats_undecided: "The seats may be fair or not: seat {best} won {most} of the games and seat {worst} {least}, where {share} is fair."
    seats_luck: "That could be luck; about {count} games would tell."
    seats_gold: "The starting gold causes it: the rules give seat {best} {gold} gold more than seat {worst}."
    seats_amulets: "The starting amulets add to it: the rules give seat {best} more than seat {worst}."
    seats_order: "The order of play causes it: moving early is an edge, and nothing makes up for it."
    seats_no_map: Seats past the fourth also open no map.
    seats_too_little: "The order of play causes it: moving early is an edge, and the head start of seat {worst} is too small to make up for it."
    seats_later: "Seat {best} ends with more gold than seat {worst}, although it moves later."
    length_too_few: Too few games finished to tell how long a game is.
    length_good: "The length is fine: a game takes {turns} turns, counting every player's."
    length_may_stall: "A game takes {turns} turns in all, but it is too soon to say that games nearly always end."
    length_may_drag: "A game takes {turns} turns in all, which is on the slow side."
    length_drags: "Games drag: they take {turns} turns in all, {pace} for each treasure, where three or four is usual."
    length_unfinished: "{unfinished} of {games} games never finished."
    length_elsewhere: "On {island}, which comes with these tools, it takes {turns}."
    length_stalled: "The maps got stuck: each had several sites left that no card could tell apart."
    length_roses: The players ran out of compass roses before any map was down to one site.
    length_hands: No card in any hand fitted a map, and these rules allow no free exchange.
    length_cut_off: Treasure lay on land that no car could reach.
    length_turn_limit: "They reached the rules' limit of {limit} turns with treasure cards still left."
    length_blocked: "On {share} of the turns, the player has no card that fits a map."
    length_clues: "The cards rule out little, so a treasure takes {clues} of them."
    length_driving: Clues find the treasure soon enough, but cars are slow to get there.
    spread_too_few: Too few games finished to tell where treasure lies.
    spread_scale: "its spread is {spread}, where 1 is the same share on every space and under {line} is bunched"
    spread_good: "Treasure turns up all over the island: {scale}."
    spread_problem: "Treasure keeps to a few places: {scale}."
    spread_undecided: "Treasure may keep to a few places or not: {scale}."
    spread_one_space: "Treasure lies on {space} so often that players will learn to wait there."
    spread_unused: "The cards never led to {unused} of the {spaces} spaces."
    favourite: "{space} gets {share} of the treasures."
    favourite_by_cards: "{space} gets {share} of the treasures, since it takes only {cards} to single it out."
    cards_too_few: Too few games finished to tell whether every card earns its place.
    cards_good: "Every card earns its place: none clogs hands, and all get played."
    cards_undecided: No card was shown to be useless, but some were seen too seldom to be sure.
    cards_problem:
      one: "The card {cards} does not earn its place."
      other: "{count} cards do not earn their place: {cards}."
    cards_playable: "{card} clogs hands: it fits a map on only {figure} of the turns that it is held."
    cards_played: "{card} rules out so little that it is played only {figure} times a game."
    reach_too_few: Cars can reach all the land, but too few games finished to tell whether all of it is used.
    reach_good: Cars can reach all the land, and no large part goes without treasure.
    reach_odd_spaces: "None lay on {spaces}; the box's islands have such spaces too."
    reach_undecided: "No treasure has lain on {spaces} yet, which could be luck."
    reach_unused: "A part of the island is unused: no treasure lay on {spaces}."
    reach_alike: "The cards seldom or never single out a space there."
    reach_cut_off: "A part of the island is cut off: no car can drive to {spaces}."
    reach_no_way: No land or ferry joins it to the rest, so a treasure there would block its map.
    change_good: "It plays better than with {other}."
    change_problem: "It plays worse than with {other}."
    change_undecided: "It plays differently from {other}, but not plainly better or worse."
    change_none: "As far as these games show, it plays much as it does with {other}."
    change_stopped: "The run stopped before fresh games could confirm a difference from {other}."
    change_figures: "What differs: {figures}."
    against: "{label} ({ours} against {theirs})"
    seat_wins: "wins of seat {seat}"
    worth_good: "No card was shown to do harm, and the game is worse without {cards}."
    worth_problem: "The game is better without {cards}."
    worth_figures: "What differs without {card}: {figures}."
    worth_none: Leaving out any one card was not shown to make the game better or worse.
    worth_small_deck: "No card can be left out: the deck would be too small for the hands."
    edge_good: "Skill counts: the {bot} bot wins {rate} of its games, where luck alone gives {share}."
    edge_undecided: "No edge for skill was shown: the {bot} bot wins {rate} of its games, where luck alone gives {share}."
    bots_failed: "A bot broke off {failed} of {games} games with {where}, and no figure counts those."
    # Next steps.
    play_more: let the bots play more games.
    balance_seats: find starting gold that evens it out.
    balance_spread: find a few hexes to repaint.
    balance_cards: find better cards to swap in.
    watch: watch one such game.
    analyze: see which spaces the cards can single out.
    start_gold: "try 'start_gold: [{gold}]' in the rules."
    repaint: "repaint a hex near {space}, so that the same cards leave more spaces."
    replace_cards: take such cards out of the deck, or put others in their place.
    add_cards: add cards that rule out about half of the island.
    ease_driving: give a move more legs, or make the areas larger and the slow ground smaller.
    vary_terrain: vary the terrain there, or add cards that name it.
    join_land: join it with land or a ferry, or paint it as ocean.
    go_back: "go back to {other}, or try a smaller change."
    # Around the summary.
    title: "Playtest of {island}"
    played:
      one: "1 game by {bots}; deck {deck}, rules {rules}, seed {seed}."
      other: "{count} games by {bots}; deck {deck}, rules {rules}, seed {seed}."
    like_bots: "{count} {bot} bots"
    rotating_bots: "{bots} in rotating seats"
    its_own: of its own
    stopped: "Stopped after {played} of {asked} games."
    stopped_later: "Stopped during the games that follow the first {asked}."
    house_rules: "House rules are not simulated: play goes on as if there were none."
    bots_are_not_people: "These are bots' figures, not people's: a guide to what to try at the table."
    the_rest: Add --all for every figure, or --report FILE for a page with pictures.
    requirements_title: Requirements
    met: met
    failed: failed
    required: "{figure} is {value}"
    required_close: "{figure} is {value}; another seed could decide otherwise"
    required_nothing: "no game gave a figure for {figure}"
    # Tables and charts.
    wins_title: Who wins
    game_title: How a game goes
    treasure_title: Where treasure lay
    cards_title: The cards
    games_title: Games to watch
    a_game: A game, on average
    this_playtest: this playtest
    difference: difference
    there: "on {island}"
    seat: seat
    bot: bot
    card: card
    space: space
    seat_number: "seat {seat}"
    side: "side {side}"
    by_seat: By seat
    by_bot: By bot
    by_card: By card
    by_space: By space
    wins_by_seat: Wins by seat
    wins_by_bot: Wins by bot
    hardest_cards: The cards that are hardest to play
    every_card: Every card
    every_space: Every space
    without_a_card: "What changes without a card ({mark} where fresh games confirmed it)"
    intervals: In brackets is the range that holds the true figure 19 times in 20.
    spread_key: The spread is 1 if every space gets the same share of the treasures, and 0.5 if half of them get it all.
    finished_only: Unfinished games count only in their own row and in that of stuck maps.
    baseline_key: "{island} comes with these tools; to compare, the same bots played it {count} times by the same rules."
    confirmed_key: "{mark} marks a difference that fresh games confirmed."
    wins_key: Seat 1 begins. The dashed line is a fair share, and the thin lines show how far luck may have moved each bar.
    histogram_key: Each bar shows how often that number came up.
    cards_key: How often a card fitted some map, of the turns that began with it in hand.
    orange_key: "Orange is {other}."
    own_colours: Each map has its own colours.
    game_stalled: {one: stalled after 1 turn, other: "stalled after {count} turns"}
    game_turn_limit: {one: hit the turn limit after 1 turn, other: "hit the turn limit after {count} turns"}
    game_longest: {one: "the longest game: 1 turn", other: "the longest game: {count} turns"}
    game_shortest: {one: "the shortest game: 1 turn", other: "the shortest game: {count} turns"}
    game_widest_margin: "the widest margin: {count} gold"
    game_worst_curses: "the most lost to curses: {count} gold"
    game_most_blocked: {one: "the most clogged hands: 1 turn with no playable clue", other: "the most clogged hands: {count} turns with no playable clue"}
    game_most_stuck: {one: "the most dead ends: 1 map left stuck", other: "the most dead ends: {count} maps left stuck"}
    decimal_point: "."
    thousands: "{first},{last}"
    interval: "{value} ({low} to {high})"
    one_game: "{value} (one game)"
    quoted: "'{card}'"
    more: "{count} more"
  figure:
    unfinished: unfinished games
    turns: turns
    treasures: treasures raised
    turns_per_treasure: turns per treasure
    clues_per_treasure: clues per treasure
    blocked_turns: turns with no playable clue
    stuck_maps: maps stuck at the end
    score: score of a player
    winning_score: winning score
    margin: winner's margin
    shared_wins: shared wins
    lead_changes: lead changes
    curses: curses turned up
    gold_cursed: gold lost to curses
    amulets_cursed: amulets lost to curses
    amulets_found: amulets picked up
    amulet_clues: amulets spent to play a clue
    amulet_exchanges: amulets spent to exchange
    amulet_moves: amulets spent to move
    amulet_removals: amulets spent to remove a marker
    spread: spread of treasure
    win_rate: wins
    mean_score: mean score
    playable: playable when held
    played: plays a game
    treasure: "% of treasures"
