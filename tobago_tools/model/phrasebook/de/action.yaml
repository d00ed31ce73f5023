# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  action:
    seed: "Überlasse die übrigen Wahrzeichen dem Zufall."
    landmark: "Stelle {landmark.a_accusative} auf {space}."
    landmark_facing: "Stelle {landmark.a_accusative} auf {space}, mit Blick nach {facing}."
    facing_e: "Osten"
    facing_se: "Südosten"
    facing_sw: "Südwesten"
    facing_w: "Westen"
    facing_nw: "Nordwesten"
    facing_ne: "Nordosten"
    car: "Stelle den Geländewagen auf {space}."
    move: "Fahre nach {space}."
    move_by_amulet: "Gib ein Amulett ab und fahre nach {space}."
    stay: "Lass den Geländewagen stehen."
    stay_by_amulet: "Gib ein Amulett ab und lass den Geländewagen stehen."
    stop: "Halte hier an."
    clue: "Lege „{clue}“ an den {colour} Schatzpfad."
    clue_by_amulet: "Gib ein Amulett ab und lege „{clue}“ an den {colour} Schatzpfad."
    exchange: "Tausche die ganze Hand."
    exchange_by_amulet: "Gib ein Amulett ab und tausche die ganze Hand."
    remove_by_amulet: "Gib ein Amulett ab und entferne den {colour} Markierungsstein von {space}."
    raise: "Hebe den {colour} Schatz."
    take: "Nimm {gold} Gold."
    pass: "Verzichte auf {gold} Gold."
    end: "Beende den Zug."
