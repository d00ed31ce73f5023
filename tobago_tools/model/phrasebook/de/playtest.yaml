# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  playtest:
    good: gut
    problem: Problem
    undecided: offen
    next: "Nächster Schritt: {advice}"
    seats_too_few: Zu wenige Partien wurden beendet, um zu sagen, ob das Spiel fair ist.
    seats_good: "Das Spiel ist fair: Jeder Spieler gewinnt seine {share} der Partien, auf {points} Prozentpunkte genau."
    seats_problem: "Das Spiel ist unfair: Spieler {best} gewinnt {most} der Partien und Spieler {worst} nur {least}; fair wären {share}."
    seats_undecided: "Ob das Spiel fair ist, ist offen: Spieler {best} gewann {most} der Partien und Spieler {worst} {least}; fair wären {share}."
    seats_luck: "Das kann Zufall sein; etwa {count} Partien würden es zeigen."
    seats_gold: "Es liegt am Startgold: Die Regeln geben Spieler {best} {gold} Gold mehr als Spieler {worst}."
    seats_amulets: "Die Startamulette tragen dazu bei: Die Regeln geben Spieler {best} mehr als Spieler {worst}."
    seats_order: "Es liegt an der Zugreihenfolge: Früh am Zug zu sein ist ein Vorteil, den nichts ausgleicht."
    seats_no_map: Spieler nach dem vierten eröffnen außerdem keinen Schatzpfad.
    seats_too_little: "Es liegt an der Zugreihenfolge: Früh am Zug zu sein ist ein Vorteil, und der Vorsprung von Spieler {worst} ist zu klein, um ihn auszugleichen."
    seats_later: "Spieler {best} hat am Ende mehr Gold als Spieler {worst}, obwohl er später am Zug ist."
    length_too_few: Zu wenige Partien wurden beendet, um zu sagen, wie lang eine Partie ist.
    length_good: "Die Länge passt: Eine Partie dauert {turns} Züge, alle Spieler zusammengezählt."
    length_may_stall: "Eine Partie dauert insgesamt {turns} Züge, aber ob Partien fast immer enden, lässt sich noch nicht sagen."
    length_may_drag: "Eine Partie dauert insgesamt {turns} Züge, was eher langsam ist."
    length_drags: "Die Partien ziehen sich: Sie dauern insgesamt {turns} Züge, {pace} je Schatz; üblich sind drei oder vier."
    length_unfinished: "{unfinished} von {games} Partien kamen nie zum Ende."
    length_elsewhere: "Auf der mitgelieferten Insel {island} sind es {turns}."
    length_stalled: "Die Schatzpfade steckten fest: Jeder hatte noch mehrere Fundorte, die keine Karte unterscheiden konnte."
    length_roses: Den Spielern gingen die Windrosen aus, bevor ein Schatzpfad nur noch einen Fundort hatte.
    length_hands: Keine Handkarte passte an einen Schatzpfad, und diese Regeln erlauben keinen freien Tausch.
    length_cut_off: Schätze lagen auf Land, das kein Geländewagen erreicht.
    length_turn_limit: "Sie erreichten die Höchstzahl von {limit} Zügen, als noch Schatzkarten übrig waren."
    length_blocked: "In {share} der Züge hat der Spieler keine Karte, die an einen Schatzpfad passt."
    length_clues: "Die Karten schließen so wenig aus, dass ein Schatz {clues} davon braucht."
    length_driving: Die Hinweise finden den Schatz schnell genug, aber die Geländewagen brauchen lange dorthin.
    spread_too_few: Zu wenige Partien wurden beendet, um zu sagen, wo die Schätze liegen.
    spread_scale: "Die Streuung ist {spread}; 1 heißt gleich viele auf jedem Feld, unter {line} heißt geballt"
    spread_good: "Schätze tauchen auf der ganzen Insel auf: {scale}."
    spread_problem: "Die Schätze liegen an wenigen Orten: {scale}."
    spread_undecided: "Ob die Schätze an zu wenigen Orten liegen, ist offen: {scale}."
    spread_one_space: "Der Schatz liegt so oft auf {space}, dass die Spieler lernen werden, dort zu warten."
    spread_unused: "Zu {unused} der {spaces} Felder führten die Karten nie."
    favourite: "Auf {space} liegen {share} der Schätze."
    favourite_by_cards: "Auf {space} liegen {share} der Schätze, denn mit {cards} bleibt nur dieses Feld übrig."
    cards_too_few: Zu wenige Partien wurden beendet, um zu sagen, ob jede Karte ihren Platz verdient.
    cards_good: "Jede Karte verdient ihren Platz: Keine verstopft die Hand, und alle werden gespielt."
    cards_undecided: Keine Karte hat sich als nutzlos erwiesen, aber manche kamen zu selten vor, um sicher zu sein.
    cards_problem:
      one: "Die Karte {cards} verdient ihren Platz nicht."
      other: "{count} Karten verdienen ihren Platz nicht: {cards}."
    cards_playable: "{card} verstopft die Hand: Die Karte passt nur in {figure} der Züge, in denen man sie hält."
    cards_played: "{card} schließt so wenig aus, dass die Karte nur {figure}-mal je Partie gespielt wird."
    reach_too_few: Die Geländewagen erreichen alles Land, aber zu wenige Partien wurden beendet, um zu sagen, ob alles genutzt wird.
    reach_good: Die Geländewagen erreichen alles Land, und kein großer Teil bleibt ohne Schatz.
    reach_odd_spaces: "Keiner lag auf {spaces}; auch die Inseln der Schachtel haben solche Felder."
    reach_undecided: "Auf {spaces} lag noch kein Schatz, was Zufall sein kann."
    reach_unused: "Ein Teil der Insel bleibt ungenutzt: Kein Schatz lag auf {spaces}."
    reach_alike: Die Karten lassen dort selten oder nie ein einzelnes Feld übrig.
    reach_cut_off: "Ein Teil der Insel ist abgeschnitten: Kein Geländewagen kommt nach {spaces}."
    reach_no_way: Weder Land noch eine Fähre führt dorthin; ein Schatz dort würde seinen Schatzpfad blockieren.
    change_good: "Es spielt sich besser als mit {other}."
    change_problem: "Es spielt sich schlechter als mit {other}."
    change_undecided: "Es spielt sich anders als mit {other}, aber nicht klar besser oder schlechter."
    change_none: "Soweit diese Partien zeigen, spielt es sich etwa so wie mit {other}."
    change_stopped: "Der Lauf endete, bevor neue Partien einen Unterschied zu {other} bestätigen konnten."
    change_figures: "Das ist anders: {figures}."
    against: "{label} ({ours} statt {theirs})"
    seat_wins: "Siege von Spieler {seat}"
    worth_good: "Keine Karte hat sich als schädlich erwiesen, und ohne {cards} ist das Spiel schlechter."
    worth_problem: "Ohne {cards} ist das Spiel besser."
    worth_figures: "Das ist ohne {card} anders: {figures}."
    worth_none: Bei keiner einzelnen Karte zeigte sich, dass das Spiel ohne sie besser oder schlechter ist.
    worth_small_deck: "Keine Karte kann wegfallen: Der Stapel wäre zu klein für die Hände."
    edge_good: "Können zählt: Der Bot {bot} gewinnt {rate} seiner Partien; reines Glück ergäbe {share}."
    edge_undecided: "Ein Vorteil durch Können zeigte sich nicht: Der Bot {bot} gewinnt {rate} seiner Partien; reines Glück ergäbe {share}."
    bots_failed: "Ein Bot brach {failed} von {games} Partien mit {where} ab; sie zählen in keiner Zahl mit."
    play_more: die Bots mehr Partien spielen lassen.
    balance_seats: Startgold finden, das es ausgleicht.
    balance_spread: ein paar Felder zum Umfärben finden.
    balance_cards: bessere Karten zum Eintauschen finden.
    watch: eine solche Partie ansehen.
    analyze: nachsehen, zu welchen Feldern die Karten führen können.
    start_gold: "in den Regeln „start_gold: [{gold}]“ ausprobieren."
    repaint: "ein Feld bei {space} umfärben, damit dieselben Karten mehr Felder übrig lassen."
    replace_cards: solche Karten aus dem Stapel nehmen oder durch andere ersetzen.
    add_cards: Karten hinzufügen, die etwa die halbe Insel ausschließen.
    ease_driving: einer Fahrt mehr Etappen geben, oder die Gebiete vergrößern und langsames Gelände verkleinern.
    vary_terrain: das Gelände dort abwechseln oder Karten hinzufügen, die es nennen.
    join_land: den Teil mit Land oder einer Fähre anbinden, oder ihn zu Meer machen.
    go_back: "zu {other} zurückgehen oder eine kleinere Änderung versuchen."
    title: "Spieltest von {island}"
    played:
      one: "1 Partie mit {bots}; Stapel {deck}, Regeln {rules}, Startwert {seed}."
      other: "{count} Partien mit {bots}; Stapel {deck}, Regeln {rules}, Startwert {seed}."
    like_bots: "{count} Bots der Art {bot}"
    rotating_bots: "{bots} in wechselnder Reihenfolge"
    its_own: ohne Namen
    stopped: "Abgebrochen nach {played} von {asked} Partien."
    stopped_later: "Abgebrochen während der Partien, die auf die ersten {asked} folgen."
    house_rules: "Hausregeln werden nicht simuliert: Gespielt wird, als gäbe es keine."
    bots_are_not_people: "Die Zahlen stammen von Bots, nicht von Menschen: Sie zeigen, was sich am Tisch zu probieren lohnt."
    the_rest: Mit --all kommen alle Zahlen dazu, mit --report DATEI eine Seite mit Bildern.
    requirements_title: Anforderungen
    met: erfüllt
    failed: verfehlt
    required: "{figure} ist {value}"
    required_close: "{figure} ist {value}; ein anderer Startwert könnte anders entscheiden"
    required_nothing: "keine Partie ergab eine Zahl für {figure}"
    wins_title: Wer gewinnt
    game_title: Wie eine Partie verläuft
    treasure_title: Wo die Schätze lagen
    cards_title: Die Karten
    games_title: Sehenswerte Partien
    a_game: Eine Partie im Durchschnitt
    this_playtest: dieser Spieltest
    difference: Unterschied
    there: "auf {island}"
    seat: Spieler
    bot: Bot
    card: Karte
    space: Feld
    seat_number: "Spieler {seat}"
    side: "Seite {side}"
    by_seat: Nach Spieler
    by_bot: Nach Bot
    by_card: Nach Karte
    by_space: Nach Feld
    wins_by_seat: Siege nach Spieler
    wins_by_bot: Siege nach Bot
    hardest_cards: Die am schwersten spielbaren Karten
    every_card: Alle Karten
    every_space: Alle Felder
    without_a_card: "Was sich ohne eine Karte ändert ({mark}, wo neue Partien es bestätigt haben)"
    intervals: In Klammern steht der Bereich, der den wahren Wert in 19 von 20 Fällen enthält.
    spread_key: Die Streuung ist 1, wenn auf jedem Feld gleich viele Schätze liegen, und 0,5, wenn die Hälfte der Felder alle bekommt.
    finished_only: Unbeendete Partien zählen nur in ihrer eigenen Zeile und in der für festgefahrene Schatzpfade.
    baseline_key: "{island} ist eine mitgelieferte Insel; zum Vergleich spielten dieselben Bots dort {count}-mal nach denselben Regeln."
    confirmed_key: "{mark} markiert einen Unterschied, den neue Partien bestätigt haben."
    wins_key: Spieler 1 beginnt. Die gestrichelte Linie ist der faire Anteil, und die dünnen Linien zeigen, wie weit der Zufall jeden Balken verschoben haben kann.
    histogram_key: Jeder Balken zeigt, wie oft diese Zahl vorkam.
    cards_key: Wie oft eine Karte an einen Schatzpfad passte, von den Zügen, die mit ihr auf der Hand begannen.
    orange_key: "Orange ist {other}."
    own_colours: Jedes Bild hat seine eigene Farbskala.
    game_stalled: {one: steckte nach 1 Zug fest, other: "steckte nach {count} Zügen fest"}
    game_turn_limit: {one: erreichte nach 1 Zug die Höchstzahl, other: "erreichte nach {count} Zügen die Höchstzahl"}
    game_longest: {one: "die längste Partie: 1 Zug", other: "die längste Partie: {count} Züge"}
    game_shortest: {one: "die kürzeste Partie: 1 Zug", other: "die kürzeste Partie: {count} Züge"}
    game_widest_margin: "der größte Vorsprung: {count} Gold"
    game_worst_curses: "der größte Verlust durch Flüche: {count} Gold"
    game_most_blocked: {one: "die verstopftesten Hände: 1 Zug ohne spielbaren Hinweis", other: "die verstopftesten Hände: {count} Züge ohne spielbaren Hinweis"}
    game_most_stuck: {one: "die meisten Sackgassen: 1 festgefahrener Schatzpfad", other: "die meisten Sackgassen: {count} festgefahrene Schatzpfade"}
    decimal_point: ","
    thousands: "{first}.{last}"
    interval: "{value} ({low} bis {high})"
    one_game: "{value} (eine Partie)"
    quoted: "„{card}“"
    more: "{count} weitere"
  figure:
    unfinished: unbeendete Partien
    turns: Züge
    treasures: gehobene Schätze
    turns_per_treasure: Züge je Schatz
    clues_per_treasure: Hinweise je Schatz
    blocked_turns: Züge ohne spielbaren Hinweis
    stuck_maps: am Ende festgefahrene Schatzpfade
    score: Punkte eines Spielers
    winning_score: Punkte des Siegers
    margin: Vorsprung des Siegers
    shared_wins: geteilte Siege
    lead_changes: Führungswechsel
    curses: aufgedeckte Flüche
    gold_cursed: durch Flüche verlorenes Gold
    amulets_cursed: durch Flüche verlorene Amulette
    amulets_found: aufgenommene Amulette
    amulet_clues: Amulette für einen Hinweis
    amulet_exchanges: Amulette für einen Tausch
    amulet_moves: Amulette für eine Fahrt
    amulet_removals: Amulette für einen Markierungsstein
    spread: Streuung der Schätze
    win_rate: Siege
    mean_score: Punkte im Schnitt
    playable: auf der Hand spielbar
    played: je Partie gespielt
    treasure: "% der Schätze"
