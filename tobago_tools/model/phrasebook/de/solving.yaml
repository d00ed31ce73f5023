# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  solving:
    needs_script: Diese Seite braucht JavaScript. Öffne sie in einem Browser, nicht in einer Vorschau.
    unsaved: Dieser Browser lässt die Seite nichts speichern. Deine Markierungen gehen verloren, wenn du sie schließt oder neu lädst.
    choose: Wähle ein Rätsel
    previous: Voriges Rätsel
    next: Nächstes Rätsel
    island: Die Insel
    task: Finde den Schatz! Er liegt auf dem einen Feld, auf dem jeder Hinweis wahr ist. Streiche die anderen durch und drücke dann auf Graben!
    lies_task: Finde den Schatz, und dann, was gelogen ist! Setze Punkte auf die Felder, die ein Hinweis ausschließt. Mehr Punkte als Lügen ergeben ein Kreuz. Drücke dann auf Graben!
    left: {one: 1 Feld ist übrig., other: "{count} Felder sind übrig."}
    done: "Fertig mit „{clue}“"
    cross: Kreuz
    dot: Punkt
    rub: Radieren
    pick: Lösung
    move: "Ziehen"
    undo: Zurück
    smaller: Verkleinern
    larger: Vergrößern
    crossed: durchgestrichen
    dots: {one: 1 Punkt, other: "{count} Punkte"}
    hint: Gib mir einen Tipp
    step: Einen Hinweis eintragen
    stepped:
      one: "„{clue}“ ist jetzt auf der Insel markiert. 1 Feld ist übrig."
      other: "„{clue}“ ist jetzt auf der Insel markiert. {count} Felder sind übrig."
    invert: Kreuze umkehren
    restart: Neu beginnen
    which_lies: {one: "Welcher Hinweis ist gelogen?", other: "Welche {count} Hinweise sind gelogen?"}
    dig: Graben!
    pick_first: Wähle zuerst ein Feld, aus der Liste oder mit „Lösung“ unter der Insel.
    crossed_out: "Du hast {space} durchgestrichen. Entferne erst das Kreuz, oder wähle ein anderes Feld."
    wrong: "Auf {space} liegt nichts, aber bleib dran: „{clue}“ passt dort nicht. {meaning}"
    all_true: "Auf {space} liegt nichts, aber bleib dran: Dort sind alle Hinweise wahr. {rule}"
    wrong_count:
      one: "Auf {space} liegt nichts, aber bleib dran: Dort ist nur {clues} falsch. {rule}"
      other: "Auf {space} liegt nichts, aber bleib dran: Dort sind {count} Hinweise falsch, {clues}. {rule}"
    no_lie: "{space} ist das richtige Feld! Aber „{clue}“ stimmt dort, ist also nicht gelogen."
    name_lies:
      one: "{space} ist das richtige Feld! Wähle nun den Hinweis, der gelogen ist."
      other: "{space} ist das richtige Feld! Wähle nun die {count} Hinweise, die gelogen sind."
    solved: "Du hast den Schatz auf {space} gefunden!"
    accuse: {one: "Das ist die Lüge!", other: "Das sind die Lügen!"}
    all_found: {2: "Du hast beide Schätze gefunden!", other: "Du hast alle {count} Schätze gefunden!"}
    hints_taken: {0: "Und das ganz ohne Tipp.", one: "Du hast nur 1 Tipp gebraucht.", other: "Du hast {count} Tipps gebraucht."}
    hooray: Hurra!
    how: So benutzt du diese Seite
    pointing: >-
      Tippe auf ein Feld, um es zu markieren, oder ziehe über mehrere. Mit „Kreuz“ entfernst du ein Kreuz,
      indem du darauf tippst. Verschiebe die Insel mit zwei Fingern oder mit „Ziehen“. Lässt ein Hinweis
      nur wenige Felder übrig, streiche diese durch und kehre die Kreuze um. Hake erledigte Hinweise ab.
    keys: >-
      Auf der Insel bewegst du dich mit den Pfeiltasten; mit der Umschalttaste markierst du dabei. Die
      Leertaste markiert, X streicht durch, die Punkttaste setzt einen Punkt und die Eingabetaste wählt
      deine Lösung. Plus und Minus zoomen. Strg+Z macht rückgängig.
