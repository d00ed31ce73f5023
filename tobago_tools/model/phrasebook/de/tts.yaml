# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  tts:
    clue_deck: "Hinweiskarten"
    treasure_deck: "Schatzkarten"
    car: "Geländewagen von Spieler {player}"
    rose: "Windrose von Spieler {player}"
    roses: "Windrosen von Spieler {player}"
    marker: "Markierungsstein für den {colour} Schatzpfad"
    markers: "Markierungssteine für den {colour} Schatzpfad"
    amulet: "Amulett"
    amulets: "Amulette"
    rules: "Regeln, Seite {number}"
    shuffle: "Vor jeder Partie mischen."
    stacked: >-
      Der Stapel ist für eine Partie vorbereitet. Für die nächste mischt ihr die Goldkarten, legt
      {count} davon beiseite, mischt die Flüche in den Rest und legt das Beiseitegelegte wieder
      obenauf.
