format: tobago-words/1
language: en
sentences:
  story:
    white: white
    black: black
    brown: brown
    grey: grey
    quoted: '"{clue}"'
    then: ", then "
    car_on: "player {player} on {space}"
    cars_start: "The cars start: {cars}."
    starts_with_gold:
      0: "Player {player} starts with {gold} gold."
      one: "Player {player} starts with {gold} gold and 1 amulet."
      other: "Player {player} starts with {gold} gold and {count} amulets."
    starts_with_amulets:
      one: "Player {player} starts with 1 amulet."
      other: "Player {player} starts with {count} amulets."
    house_rules: "House rules are not simulated: play goes on as if there were none."
    sites_left: "{sites} sites left."
    lies_on: {one: "the treasure is on {spaces}!", other: "it is on {spaces}."}
    opens: "Player {player} opens the {colour} map with {clue}: {outcome}"
    discards_and_opens: "Player {player} discards {discarded}, then opens the {colour} map with {clue}: {outcome}"
    restarts: "Player {player} starts the {colour} map again with {clue}: {outcome}"
    plays: "Player {player} plays {clue} on the {colour} map: {outcome}"
    plays_by_amulet: "Player {player} spends an amulet and plays {clue} on the {colour} map: {outcome}"
    drives: "Player {player} drives to {way}."
    drives_by_amulet: "Player {player} spends an amulet and drives to {way}."
    stays: "Player {player} leaves the car where it is."
    stays_by_amulet: "Player {player} spends an amulet and leaves the car where it is."
    picks_up: "Player {player} picks up the amulet on {space}."
    exchanges:
      one: "Player {player} exchanges their hand for 1 new card."
      other: "Player {player} exchanges their hand for {count} new cards."
    exchanges_by_amulet:
      one: "Player {player} spends an amulet and exchanges their hand for 1 new card."
      other: "Player {player} spends an amulet and exchanges their hand for {count} new cards."
    removes: "Player {player} spends an amulet and removes the {colour} marker from {space}: {outcome}"
    raises:
      one: "Player {player} raises the {colour} treasure on {space}: 1 card."
      other: "Player {player} raises the {colour} treasure on {space}: {count} cards."
    takes: "{gold} gold is turned up: player {player} takes it."
    takes_after_passes:
      one: "{gold} gold is turned up: player {passers} passes; player {player} takes it."
      other: "{gold} gold is turned up: players {passers} pass; player {player} takes it."
    takes_with_older_rose:
      one: "{gold} gold is turned up: player {passers} passes; player {player} takes it with an older rose."
      other: "{gold} gold is turned up: players {passers} pass; player {player} takes it with an older rose."
    all_pass:
      one: "{gold} gold is turned up: player {passers} passes; it is discarded."
      other: "{gold} gold is turned up: players {passers} pass; it is discarded."
    still_offered:
      one: "{gold} gold is turned up: player {passers} passes; it is still on offer."
      other: "{gold} gold is turned up: players {passers} pass; it is still on offer."
    loses_amulet: "player {player} loses an amulet"
    loses_gold: "player {player} loses {gold} gold"
    curse: "A curse! It ends the sharing: {losses}."
    idle_curse: "A curse! It ends the sharing: nobody loses anything."
    amulets_appear:
      one: "An amulet appears on {spaces}, and each statue turns."
      other: "Amulets appear on {spaces}, and each statue turns."
    statues_turn: "No new amulet appears, but each statue turns."
    end_deck:
      one: "The treasure deck is empty and the game is over. Player {winners} wins."
      other: "The treasure deck is empty and the game is over. Players {winners} share the win."
    end_stalled: "The game has stalled: no clue or amulet can change a map any more. It is unfinished, and nobody wins."
    end_turn_limit: "The game has reached the turn limit. It is unfinished, and nobody wins."
    end_script: "The script stops here, before the game is over."
    by_ferry: "{space} by ferry"
    named: "“{name}”! {offer}"
    gets_amulets: {one: "It brings 1 amulet.", other: "It brings {count} amulets."}
