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
      0: "{colour} Schatzkarte: leer"
      one: "{colour} Schatzkarte: Schatz auf {space}"
      other: "{colour} Schatzkarte: {count} Fundorte"
    gold: "{count} Gold"
    amulets:
      one: "1 Amulett"
      other: "{count} Amulette"
    roses:
      one: "1 Rose"
      other: "{count} Rosen"
    treasure_left:
      one: "noch 1 Karte im Schatzstapel"
      other: "noch {count} Karten im Schatzstapel"
    treasure: "Der {colour} Schatz wird verteilt"
    order: "Angeboten in dieser Reihenfolge:"
    curse: "Fluch"
    maps: "Schatzkarten"
    players: "Spieler"
    log: "Was bisher geschah"
    key: "Was die Zeichen bedeuten"
    key_car: "das Auto eines Spielers"
    key_route: "der eben gefahrene Weg"
    key_site: "ein Fundort für die {colour} Schatzkarte"
    key_located: "der letzte Fundort: der Schatz"
    key_dug: "ein Schatz, der gehoben wird"
    key_amulet: "ein Amulett"
    key_rose: "die Windrose eines Spielers"
    key_light: "ein Fundort der angeklickten Schatzkarte"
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
