format: tobago-words/1
language: en
sentences:
  tts:
    clue_deck: "Clue cards"
    treasure_deck: "Treasure cards"
    car: "Car of player {player}"
    rose: "Compass rose of player {player}"
    roses: "Compass roses of player {player}"
    marker: "Marker of the {colour} map"
    markers: "Markers of the {colour} map"
    amulet: "Amulet"
    amulets: "Amulets"
    rules: "Rules, page {number}"
    shuffle: "Shuffle before each game."
    stacked: >-
      This deck is ready for one game. For another, shuffle the gold, set {count} of those cards
      aside, shuffle the curses into the rest, and put the {count} back on top.
