# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  kit:
    subtitle: Eine Insel für Tobago
    as_usual: Baut auf und spielt nach den Regeln von Tobago, soweit dieses Blatt nichts anderes sagt.
    take: "Das nehmt ihr aus der Schachtel"
    leave: Das bleibt in der Schachtel
    add: Das kommt aus diesem Ausdruck dazu
    old_board: der Spielplan des Grundspiels
    new_board: der neue Spielplan
    clue_cards: {one: 1 Hinweiskarte, other: "{count} Hinweiskarten"}
    these_clue_cards: {one: "die Hinweiskarte {cards}", other: "diese {count} Hinweiskarten: {cards}"}
    card: {one: "„{clue}“", other: "{count} × „{clue}“"}
    gold_cards: {one: "1 Goldkarte: {values}", other: "{count} Goldkarten: {values}"}
    worth: "{count} mit dem Wert {value}"
    curses:
      one: "1 Fluchkarte"
      other: "{count} Fluchkarten"
    cars:
      one: "1 Geländewagen pro Spieler"
      other: "{count} Geländewagen pro Spieler"
    roses:
      one: "1 Windrose pro Spieler"
      other: "{count} Windrosen pro Spieler"
    markers:
      one: "1 Markierungsstein pro Schatzpfad"
      other: "{count} Markierungssteine pro Schatzpfad"
    amulets: {one: 1 Amulett, other: "{count} Amulette"}
    sleeve_clues: >-
      Die neuen Hinweiskarten werden unter die alten gemischt. Steckt alle in undurchsichtige
      Hüllen, damit die Rückseiten nichts verraten.
    sleeve_treasures: >-
      Die neuen Schatzkarten werden unter die alten gemischt. Steckt alle in undurchsichtige
      Hüllen, damit die Rückseiten nichts verraten.
    island: Die Insel
    new_land: >-
      Neues Gelände: {names}. Dort wird gefahren und gegraben wie in jedem anderen Gelände.
    blocked: >-
      Gesperrt (mit gestreiftem Rand): {names}. Auf diese Felder kommen weder Geländewagen noch
      Schätze, Wahrzeichen oder Amulette, und sie bilden keine Küste. Schritte, Linien und der
      Blick einer Statue führen darüber hinweg.
    north: Norden ist, wohin der Kompass zeigt. Das ist oben, wenn die Namen der Felder aufrecht stehen.
    north_of_sections: Norden ist oben, wenn Teil 1 so liegt, wie er gezeichnet ist.
    landmarks: Wo die Wahrzeichen stehen
    placing: >-
      Stellt reihum die Wahrzeichen auf, die keinen festen Platz haben, höchstens eines pro Feld.
    pinned: "Auf {spaces}, wie auf dem Spielplan gedruckt."
    only_terrains: "Nur {places}."
    coast_only: Nur an der Küste.
    coast_never: Nie an der Küste.
    coast_any: "Überall auf der Insel."
    spacing: "Mindestens {count} Schritte voneinander entfernt."
    facing_as_shown: "Jede blickt in Richtung ihres Pfeils; ohne Pfeil wählt ihr die Richtung."
    facing_any_way: "Jede blickt zu einer beliebigen Kante ihres Feldes."
    see_map: "Auf dem kleinen Plan hat jedes erlaubte Feld einen Punkt."
    changed_rules: Geänderte Regeln
    house_rules: Hausregeln
    making_the_board: So entsteht der Spielplan
    cutting: So entstehen Karten und Figuren
    backs_none: >-
      Die Karten haben keine Rückseiten. Schneidet sie entlang der Schnittmarken aus und steckt
      jede in eine Hülle, vor eine Karte, die ihr nicht braucht.
    backs_long: >-
      Druckt beidseitig und wendet an der langen Kante. Schneidet die Karten dann entlang der
      Schnittmarken auf der Vorderseite aus.
    backs_short: >-
      Druckt beidseitig und wendet an der kurzen Kante. Schneidet die Karten dann entlang der
      Schnittmarken auf der Vorderseite aus.
    backs_fold: >-
      Faltet jeden Kartenbogen an der gestrichelten Linie, den Druck nach außen, und klebt die
      Hälften zusammen. Schneidet die Karten dann entlang der Schnittmarken aus.
    card_size: "Eine Karte misst {width} × {height} mm."
    stand_ups: >-
      Schneidet jeden Aufsteller aus, faltet ihn an den drei gestrichelten Linien zu einem Zelt
      und klebt die beiden leeren Enden als Boden übereinander.
    tokens: Klebt den Bogen mit den Plättchen auf Pappe, bevor ihr sie ausschneidet.
    gold: Gold
    curse: Fluch
    named_card: {one: "die Schatzkarte „{name}“", other: "{count} Schatzkarten „{name}“"}
    further_seat:
      one: "1 Geländewagen und 1 Windrose für Spieler {player}"
      other: "1 Geländewagen und {count} Windrosen für Spieler {player}"
  rule:
    hand_size: "Ab drei Spielern beträgt die Zahl der Handkarten {count} statt {usual}."
    hand_size_two_players: "Zu zweit beträgt die Zahl der Handkarten {count} statt {usual}."
    roses:
      one: "Jeder Spieler hat 1 Windrose statt {usual}."
      other: "Jeder Spieler hat {count} Windrosen statt {usual}."
    amulets:
      0: "Es gibt keine Amulette (sonst {usual})."
      one: "Es gibt 1 Amulett statt {usual}."
      other: "Es gibt {count} Amulette statt {usual}."
    legs:
      one: "Eine Fahrt hat nur 1 Etappe statt {usual}."
      other: "Eine Fahrt hat bis zu {count} Etappen statt {usual}."
    marker_limit:
      one: "Ein Fundort wird erst markiert, wenn er der letzte ist (sonst ab {usual} Fundorten)."
      other: "Fundorte werden markiert, sobald höchstens {count} statt {usual} übrig sind."
    landmark_spacing: >-
      Die kleinste Zahl von Schritten zwischen zwei gleichen Wahrzeichen ist {count} statt {usual},
      soweit die Liste oben nichts anderes sagt.
    gold: "Der Schatzstapel enthält diese Goldkarten: {values}."
    curses:
      0: "Der Schatzstapel enthält keine Flüche (sonst {usual})."
      one: "Der Schatzstapel enthält 1 Fluch statt {usual}."
      other: "Der Schatzstapel enthält {count} Flüche statt {usual}."
    safe_cards:
      0: "Mischt die Flüche in den ganzen Schatzstapel, ohne {usual} Goldkarten obenauf."
      one: "Legt 1 Goldkarte statt {usual} auf den gemischten Schatzstapel."
      other: "Legt {count} Goldkarten statt {usual} auf den gemischten Schatzstapel."
    turn_limit: "Ist das Spiel nach Zug {count} nicht vorbei, endet es ohne Sieger."
    tied_areas_all_count: Sind mehrere Gebiete gleich groß und am größten, gelten alle als das größte.
    amulets_stop_at_ocean: >-
      Das Amulett einer Statue erscheint auf dem letzten Feld, bevor ihre Linie das Meer erreicht,
      und nie jenseits einer Bucht.
    amulet_move_picks_up: Auch eine mit einem Amulett bezahlte Fahrt sammelt Amulette ein.
    exchange_is_action: >-
      Die Handkarten dürfen nur für ein Amulett getauscht werden, nicht als Aktion.
    raiser_adds_rose: "Wer einen Schatz hebt, legt keine Windrose an dessen Schatzpfad."
    restart_raised_map: >-
      Ist sein Schatz gehoben, bleibt ein Schatzpfad leer, bis jemand einen Hinweis anlegt.
    start_gold: "Spieler {player} beginnt mit {count} Gold, das kein Fluch nehmen kann."
    start_amulets:
      one: "Spieler {player} beginnt mit 1 Amulett aus dem Vorrat."
      other: "Spieler {player} beginnt mit {count} Amuletten aus dem Vorrat."
    most_players:
      2: "Das Spiel ist nur für 2 Spieler statt für bis zu {usual}."
      3: "Es können bis zu 3 mitspielen statt {usual}."
      other: "Es können bis zu {count} mitspielen statt {usual}. Nur die ersten vier beginnen mit einem Hinweis."
    treasures:
      one: "„{name}“ wird unter die Goldkarten gemischt. Die Karte ist {gold} Gold wert."
      other: "{count} Karten „{name}“ werden unter die Goldkarten gemischt. Jede ist {gold} Gold wert."
    gives_amulets:
      one: Wer sie nimmt, erhält 1 Amulett, falls der Vorrat eines hat.
      other: "Wer sie nimmt, erhält {count} Amulette, solange der Vorrat reicht."
    safe: Ein Fluch übergeht sie.
    slow: "Eine Etappe, die {terrain.in} endet, zählt als {count} Etappen; so viele müssen noch übrig sein."
    ferry: "Fähre: Von einem Feld mit {kind.a_dative} führt eine Etappe zu jedem anderen solchen Feld. Schritte in Hinweisen zählen wie sonst."
    regions: "Ein gestrichelter Rand zeigt jeden Ort, den Hinweise nennen können: {names}."
