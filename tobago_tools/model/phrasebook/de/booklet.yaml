# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  legend:
    blocked: "{terrain.name} (gesperrt)"
    statue: Statue und ihre Blickrichtung
    sites: {one: 1 möglicher Fundort, other: "{count} mögliche Fundorte"}
    copies: "{count} Stück"
    facing: "{space} mit Blick nach {direction}"
    island: {one: "{name}: 1 Feld", other: "{name}: {count} Felder"}
    deck: {one: "{name}: 1 Karte", other: "{name}: {count} Karten"}
    unnamed_deck: Kartensatz
    slow: "{name} ({count} Etappen)"
    blocks_view: "{name} (versperrt die Sicht)"
    ferry: "{name} (Fähre)"
  booklet:
    title: Schatzrätsel
    island_title: "Die Schätze von {island}"
    puzzles: {one: 1 Rätsel, other: "{count} Rätsel"}
    task: >-
      Auf einem Feld der Insel ist ein Schatz vergraben, und jeder Hinweis auf ihn ist wahr.
      Streiche die Felder durch, die ein Hinweis ausschließt, bis nur eines übrig ist. Der Name
      eines Feldes steht an seinem unteren Rand. Tipps und Lösungen findest du hinten.
    puzzle: "Rätsel {number}"
    continued: "Rätsel {number}, Fortsetzung"
    easy: leicht
    medium: mittel
    hard: schwer
    more: Weitere Hinweise folgen
    blank: Der Schatz liegt auf
    numbered: "Rätsel {number}: {text}"
    hints: Tipps
    first_hints: "Ein kleiner Denkanstoß"
    second_hints: Kommst du nicht weiter?
    last_hints: Fast die Lösung
    hint_start:
      one: "Beginne mit „{clue}“. Dann bleibt nur 1 Feld übrig."
      other: "Beginne mit „{clue}“. Dann bleiben {count} Felder übrig."
    hint_few: "Der Schatz liegt auf {spaces}."
    hint_terrain: "Der Schatz liegt {place}."
    lies_task: >-
      Bei manchen Rätseln steht aber, dass sie Lügen enthalten. Genau so viele Hinweise sind dann falsch.
      Setze einen Punkt auf jedes Feld, das ein Hinweis ausschließt, und streiche ein Feld erst durch,
      wenn es mehr Punkte hat, als es Lügen gibt.
    lies: {one: Genau ein Hinweis ist gelogen!, other: "Genau {count} Hinweise sind gelogen!"}
    hint_clash: "Diese Hinweise können nicht alle wahr sein: {clues}."
    hint_lie: "„{clue}“ ist gelogen."
    quoted: "„{clue}“"
    the_lies: {one: "Die Lüge: {clues}", other: "Die Lügen: {clues}"}
    hint_row: "Der Schatz liegt in Reihe {row}."
    answers: Lösungen
    spaces_left: "Übrige Felder: {counts}"
  lesson:
    heading: "So sind die Hinweise zu lesen"
    marks: >-
      Eine Truhe zeigt, wo der Schatz liegen kann, und ein rotes Kreuz, wo er nicht liegt. Eine
      Zahl nennt die Schritte von Feld zu Feld. Auf den kleinen Inseln hat jedes passende Feld eine Truhe.
    or_sign: ODER
    and_sign: UND
    in: Jedes Feld dieses Geländes. Seen und Flüsse sind Felder wie alle anderen.
    next_to: Einen Schritt entfernt, aber nie auf der Hütte selbst und nie in einem genannten Gelände.
    in_sight_of: Einen oder zwei Schritte von der nächsten Hütte entfernt, aber nie auf ihr. Nichts verdeckt die Sicht.
    not: Eine durchgestrichene Truhe kehrt den Hinweis um. Alle anderen Felder passen, hier sogar das der Hütte.
    largest: Ein Gebiet besteht aus zusammenhängenden Feldern eines Geländes. Die Krone steht für das mit den meisten Feldern.
    smallest: Ein Gebiet besteht aus zusammenhängenden Feldern eines Geländes. Die Maus steht für das mit den wenigsten Feldern.
    ocean: Die Küste. Das Meer ist das Wasser um die Insel; Seen und Flüsse zählen nicht dazu.
    blocked: >-
      Felder mit gestreiftem Rand sind gesperrt, dort liegt kein Schatz. Schritte und Linien
      führen wie gewohnt darüber.
    within: >-
      Mindestens einen und höchstens so viele Schritte entfernt, also nie auf der Hütte selbst.
    exactly: >-
      Es zählen die Schritte zur nächsten Hütte. Es müssen genau so viele sein, nicht mehr und
      nicht weniger.
    between: "Es zählen die Schritte zur nächsten Hütte. Beide Zahlen passen und alle dazwischen."
    at_least: So viele Schritte oder mehr von jeder Hütte. Das Plus und der Pfeil bedeuten „oder weiter“.
    north: >-
      Auf dem Plan weiter oben als alle Hütten, egal wie weit seitlich. Dieselbe Reihe genügt
      nicht.
    south: >-
      Auf dem Plan weiter unten als alle Hütten, egal wie weit seitlich. Dieselbe Reihe genügt
      nicht.
    east: Weiter rechts als alle Hütten, in jeder Reihe. Ein halbes Feld genügt; genau darüber oder darunter nicht.
    west: Weiter links als alle Hütten, in jeder Reihe. Ein halbes Feld genügt; genau darüber oder darunter nicht.
    in_line: >-
      Vom Feld der Hütte aus über eine der sechs Kanten und dann beliebig weit geradeaus. Nichts
      hält die Linie auf.
    closer: >-
      Es zählen die Schritte zum jeweils nächsten Ziel. Der Weg zum ersten muss kürzer sein; gleich
      weit passt nicht.
    next_to_several: >-
      Von den sechs Nachbarn eines Feldes müssen mindestens so viele Seefelder sein, egal auf
      welcher Seite. Das Feld selbst darf keines sein.
    or: Ein Teil genügt. Ein Feld, auf das beide Teile zutreffen, passt auch.
    and: Auf ein Feld müssen alle Teile zutreffen.
    flanked: >-
      Auf einer der drei geraden Linien durch ein Feld muss auf einer Seite eine Hütte liegen und auf
      der anderen eine Palme, beliebig weit.
    between_two: >-
      Auf einer der drei geraden Linien durch ein Feld muss auf jeder Seite ein Ziel liegen, beliebig
      weit.
    in_clear_line: >-
      Vom Feld der Hütte aus über eine der sechs Kanten und dann geradeaus. Gelände, das die Sicht
      versperrt, hier der Vulkan, beendet die Linie.
    meeting: >-
      Es zählen die Gelände eines Feldes und der sechs ringsum. Es müssen mindestens so viele sein. Das
      Meer ist kein Gelände.
    large_area: Ein Gebiet besteht aus zusammenhängenden Feldern eines Geländes. Es muss mindestens so viele haben.
    small_area: Ein Gebiet besteht aus zusammenhängenden Feldern eines Geländes. Es darf höchstens so viele haben.
    region: Ein Ort mit Namen liegt innerhalb seines gestrichelten Randes. Er kann Land und Meer umfassen.
