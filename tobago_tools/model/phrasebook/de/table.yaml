# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  table:
    turn:
      0: "Aufbau"
      other: "Zug {count}"
    player: "Spieler {player}"
    map:
      0: "Pfad zum {colour} Schatz: leer"
      one: "Pfad zum {colour} Schatz: Fundort {space}"
      other: "Pfad zum {colour} Schatz: {count} Fundorte"
    gold: "{count} Gold"
    amulets:
      one: "1 Amulett"
      other: "{count} Amulette"
    roses:
      one: "1 Windrose"
      other: "{count} Windrosen"
    treasure_left:
      one: "noch 1 Schatzkarte"
      other: "noch {count} Schatzkarten"
    treasure: "Verteilung des {colour} Schatzes"
    order: "Angeboten in dieser Reihenfolge:"
    curse: "Fluch"
    maps: "Schatzpfade"
    players: "Spieler"
    log: "Was bisher geschah"
    key: "Was die Zeichen bedeuten"
    zoom_in: Vergrößern
    zoom_out: Verkleinern
    key_car: "der Geländewagen eines Spielers"
    key_route: "der eben gefahrene Weg"
    key_site: "ein Fundort des {colour} Schatzes"
    key_located: "der letzte Fundort: der Schatz"
    key_dug: "ein Schatz, der gehoben wird"
    key_amulet: "ein Amulett"
    key_rose: "die Windrose eines Spielers"
    key_light: "ein Fundort des angeklickten Schatzpfads"
  replay:
    title: "Eine Partie auf {island}"
    untitled: "Eine Partie auf einer Insel"
    rules: "Regeln: {rules}"
    needs_script: "Zum Nachspielen der Partie ist JavaScript nötig."
    steps: "Schritte"
    first: "Anfang"
    turn_back: "« Zug"
    back: "‹ Zurück"
    play: "Abspielen"
    pause: "Pause"
    next: "Weiter ›"
    turn_next: "Zug »"
    last: "Ende"
    winner: "Sieger"
    island: "Die Insel. Ist sie vergrößert, bewegen die Pfeiltasten den Ausschnitt."
    keys: "← und → gehen einen Schritt, Bild auf und Bild ab einen Zug, die Leertaste spielt ab. Ein gewählter Schatzpfad zeigt seine Fundorte."
    home_key: "Pos1"
    page_up_key: "Bild auf"
    space_key: "Leertaste"
    page_down_key: "Bild ab"
    end_key: "Ende"
