# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  story:
    # Every sentence puts these in a case that ends in -en.
    white: weißen
    black: schwarzen
    brown: braunen
    grey: grauen
    quoted: "„{clue}“"
    then: ", dann "
    car_on: "Spieler {player} auf {space}"
    cars_start: "Die Geländewagen starten: {cars}."
    starts_with_gold:
      0: "Spieler {player} beginnt mit {gold} Gold."
      one: "Spieler {player} beginnt mit {gold} Gold und 1 Amulett."
      other: "Spieler {player} beginnt mit {gold} Gold und {count} Amuletten."
    starts_with_amulets:
      one: "Spieler {player} beginnt mit 1 Amulett."
      other: "Spieler {player} beginnt mit {count} Amuletten."
    house_rules: "Die Hausregeln werden nicht simuliert."
    sites_left: "Es bleiben {sites} Fundorte."
    lies_on: {one: "Der Schatz liegt auf {spaces}!", other: "Der Schatz liegt auf {spaces}."}
    opens: "Spieler {player} eröffnet den {colour} Schatzpfad mit {clue}: {outcome}"
    discards_and_opens: "Spieler {player} wirft {discarded} ab und eröffnet dann den {colour} Schatzpfad mit {clue}: {outcome}"
    restarts: "Spieler {player} beginnt den {colour} Schatzpfad neu mit {clue}: {outcome}"
    plays: "Spieler {player} legt {clue} an den {colour} Schatzpfad: {outcome}"
    plays_by_amulet: "Spieler {player} gibt ein Amulett ab und legt {clue} an den {colour} Schatzpfad: {outcome}"
    drives: "Spieler {player} fährt nach {way}."
    drives_by_amulet: "Spieler {player} gibt ein Amulett ab und fährt nach {way}."
    stays: "Spieler {player} lässt den Geländewagen stehen."
    stays_by_amulet: "Spieler {player} gibt ein Amulett ab und lässt den Geländewagen stehen."
    picks_up: "Spieler {player} nimmt das Amulett auf {space}."
    exchanges:
      one: "Spieler {player} tauscht die Hand gegen 1 neue Karte."
      other: "Spieler {player} tauscht die Hand gegen {count} neue Karten."
    exchanges_by_amulet:
      one: "Spieler {player} gibt ein Amulett ab und tauscht die Hand gegen 1 neue Karte."
      other: "Spieler {player} gibt ein Amulett ab und tauscht die Hand gegen {count} neue Karten."
    removes: "Spieler {player} gibt ein Amulett ab und entfernt den {colour} Markierungsstein von {space}: {outcome}"
    raises:
      one: "Spieler {player} hebt auf {space} den {colour} Schatz: 1 Karte."
      other: "Spieler {player} hebt auf {space} den {colour} Schatz: {count} Karten."
    takes: "{gold} Gold wird aufgedeckt: Spieler {player} nimmt es."
    takes_after_passes:
      one: "{gold} Gold wird aufgedeckt: Spieler {passers} passt; Spieler {player} nimmt es."
      other: "{gold} Gold wird aufgedeckt: Die Spieler {passers} passen; Spieler {player} nimmt es."
    takes_with_older_rose:
      one: "{gold} Gold wird aufgedeckt: Spieler {passers} passt; Spieler {player} nimmt es mit einer älteren Windrose."
      other: "{gold} Gold wird aufgedeckt: Die Spieler {passers} passen; Spieler {player} nimmt es mit einer älteren Windrose."
    all_pass:
      one: "{gold} Gold wird aufgedeckt: Spieler {passers} passt; es wird abgeworfen."
      other: "{gold} Gold wird aufgedeckt: Die Spieler {passers} passen; es wird abgeworfen."
    still_offered:
      one: "{gold} Gold wird aufgedeckt: Spieler {passers} passt; es ist noch zu haben."
      other: "{gold} Gold wird aufgedeckt: Die Spieler {passers} passen; es ist noch zu haben."
    loses_amulet: "Spieler {player} verliert ein Amulett"
    loses_gold: "Spieler {player} verliert {gold} Gold"
    curse: "Ein Fluch! Er beendet das Verteilen: {losses}."
    idle_curse: "Ein Fluch! Er beendet das Verteilen, doch niemand verliert etwas."
    amulets_appear:
      one: "Auf {spaces} erscheint ein Amulett, und jede Statue dreht sich."
      other: "Auf {spaces} erscheinen Amulette, und jede Statue dreht sich."
    statues_turn: "Es erscheint kein neues Amulett, aber jede Statue dreht sich."
    end_deck:
      one: "Der Schatzstapel ist leer, und das Spiel ist aus. Spieler {winners} gewinnt."
      other: "Der Schatzstapel ist leer, und das Spiel ist aus. Die Spieler {winners} teilen sich den Sieg."
    end_stalled: "Das Spiel steckt fest: Kein Hinweis und kein Amulett kann noch einen Schatzpfad ändern. Es bleibt unbeendet, und niemand gewinnt."
    end_turn_limit: "Das Spiel hat die Höchstzahl an Zügen erreicht. Es bleibt unbeendet, und niemand gewinnt."
    end_script: "Die Spieldatei endet hier, bevor das Spiel aus ist."
    by_ferry: "{space} mit der Fähre"
    named: "„{name}“! {offer}"
    gets_amulets: {one: "Dazu gibt es 1 Amulett.", other: "Dazu gibt es {count} Amulette."}
