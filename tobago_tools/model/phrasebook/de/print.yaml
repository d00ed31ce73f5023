# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  print:
    island: Insel
    sheet: "{name}, Blatt {number} von {total}. Bei 100 % ist ein Feld {mm} mm breit."
    size:
      one: "Der Spielplan passt auf ein Blatt und misst {width} × {height} cm."
      other: "{count} Blätter ergeben einen Spielplan von {width} × {height} cm."
    gluing: >-
      Schneidet jedes Blatt am Rand seines Bildes aus. Die Blätter überlappen sich um {mm} mm:
      Klebt sie in der Reihenfolge ihrer Nummern so auf ihre Nachbarn, dass deren gestrichelte
      Linien gerade verdeckt sind.
    measuring: Ein Feld wird {mm} mm breit gedruckt, von Kante zu Kante.
    ruler: "Mit 100 % drucken, nicht „an Seite anpassen“: Diese Linie muss 100 mm lang sein."
    sections: Inselteile
    side: "Teil {number}, Seite {side}"
    pieces: Jede Seite wird ein eigenes Stück, das ihr nach dem Kleben am Umriss ausschneidet.
    laying_out: >-
      Legt eine Seite von Teil 1 so hin, wie sie gezeichnet ist. Dreht eine Seite eines anderen
      Teils um 120° im Uhrzeigersinn und eine Seite des letzten um 240°. Die drei markierten Felder
      berühren sich: Vom ersten aus liegen das zweite und das dritte in den Richtungen {fits}.
    towards_e: "O"
    towards_se: "SO"
    towards_sw: "SW"
    towards_w: "W"
    towards_nw: "NW"
    towards_ne: "NO"
