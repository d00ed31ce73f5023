# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  heading:
    in: "{x.in}"
    not_in: "NICHT|{x.in}"
    in_landmark: "auf einem Feld mit|{x.a_dative}"
    not_in_landmark: "NICHT auf einem Feld mit|{x.a_dative}"
    next_to: "neben|{x.a_dative}"
    not_next_to: "NICHT neben|{x.a_dative}"
    in_sight_of: "in Sichtweite|{x.from}"
    not_in_sight_of: "NICHT in Sichtweite|{x.from}"
    within: {one: "bis zu 1 Schritt|{x.from}", other: "bis zu {count} Schritte|{x.from}"}
    not_within:
      one: "NICHT bis zu 1 Schritt|{x.from}"
      other: "NICHT bis zu {count} Schritte|{x.from}"
    exactly:
      one: "genau 1 Schritt|{x.from_nearest}"
      other: "genau {count} Schritte|{x.from_nearest}"
    not_exactly:
      one: "NICHT genau 1 Schritt|{x.from_nearest}"
      other: "NICHT genau {count} Schritte|{x.from_nearest}"
    between: "{low} bis {count} Schritte|{x.from_nearest}"
    not_between: "NICHT {low} bis {count} Schritte|{x.from_nearest}"
    at_least:
      one: "mindestens 1 Schritt|{x.from_every}"
      other: "mindestens {count} Schritte|{x.from_every}"
    not_at_least:
      one: "NICHT mindestens 1 Schritt|{x.from_nearest}"
      other: "NICHT mindestens {count} Schritte|{x.from_nearest}"
    north: "nördlich|{x.from_every}"
    not_north: "NICHT nördlich|{x.from_every}"
    south: "südlich|{x.from_every}"
    not_south: "NICHT südlich|{x.from_every}"
    east: "östlich|{x.from_every}"
    not_east: "NICHT östlich|{x.from_every}"
    west: "westlich|{x.from_every}"
    not_west: "NICHT westlich|{x.from_every}"
    in_line: "auf einer Linie mit|{x.a_dative}"
    not_in_line: "NICHT auf einer Linie mit|{x.a_dative}"
    closer: "näher {x.at}|als {y.at}"
    not_closer: "NICHT näher {x.at}|als {y.at}"
    next_to_several:
      one: "neben mindestens|1 Feld {x.in}"
      other: "neben mindestens|{count} Feldern {x.in}"
    not_next_to_several:
      one: "NICHT neben mindestens|1 Feld {x.in}"
      other: "NICHT neben mindestens|{count} Feldern {x.in}"
    next_to_several_landmark:
      one: "neben mindestens|1 {x.name}"
      other: "neben mindestens|{count} {x.dative_plural}"
    not_next_to_several_landmark:
      one: "NICHT neben mindestens|1 {x.name}"
      other: "NICHT neben mindestens|{count} {x.dative_plural}"
    or: "{first}|ODER {last}"
    and: "{first}|UND {last}"
    flanked: "zwischen {x.a_dative}|und {y.a_dative}"
    not_flanked: "NICHT zwischen {x.a_dative}|und {y.a_dative}"
    between_two: "zwischen zwei Feldern|mit {x.a_dative}"
    not_between_two: "NICHT zwischen zwei Feldern|mit {x.a_dative}"
    between_two_landmark: "zwischen zwei|{x.dative_plural}"
    not_between_two_landmark: "NICHT zwischen zwei|{x.dative_plural}"
    in_clear_line: "auf freier Linie mit|{x.a_dative}"
    not_in_clear_line: "NICHT auf freier Linie mit|{x.a_dative}"
    meeting: "wo sich {count} Gelände|treffen"
    not_meeting: "NICHT wo sich {count} Gelände|treffen"
    large_area:
      {one: "in einem Gebiet mit|mindestens 1 Feld", other: "in einem Gebiet mit|mindestens {count} Feldern"}
    not_large_area:
      one: "NICHT in einem Gebiet mit|mindestens 1 Feld"
      other: "NICHT in einem Gebiet mit|mindestens {count} Feldern"
    small_area:
      {one: "in einem Gebiet mit|höchstens 1 Feld", other: "in einem Gebiet mit|höchstens {count} Feldern"}
    not_small_area:
      one: "NICHT in einem Gebiet mit|höchstens 1 Feld"
      other: "NICHT in einem Gebiet mit|höchstens {count} Feldern"

  meaning:
    in: "Der Schatz liegt irgendwo {x.in}."
    not_in: "Der Schatz kann überall liegen, nur nicht {x.in}."
    in_landmark: "Der Schatz liegt auf demselben Feld wie {x.a}."
    not_in_landmark: "Der Schatz kann überall liegen, nur nicht auf einem Feld mit {x.a_dative}."
    near:
      one: "Der Schatz liegt direkt neben {x.a_dative}."
      2: "Der Schatz liegt 1 oder 2 Schritte {x.from} entfernt."
      other: "Der Schatz liegt 1 bis {count} Schritte {x.from} entfernt."
    near_terrain:
      one: "Der Schatz liegt direkt neben {x.a_dative}, aber nicht {x.in}."
      2: "Der Schatz liegt 1 oder 2 Schritte {x.from} entfernt, aber nicht {x.in}."
      other: "Der Schatz liegt 1 bis {count} Schritte {x.from} entfernt, aber nicht {x.in}."
    near_landmark:
      one: "Der Schatz liegt direkt neben {x.a_dative}, aber nicht auf demselben Feld."
      2: "Der Schatz liegt 1 oder 2 Schritte {x.from} entfernt, aber nicht auf demselben Feld."
      other:
        "Der Schatz liegt 1 bis {count} Schritte {x.from} entfernt, aber nicht auf demselben Feld."
    not_near: "Der Schatz liegt mindestens {count} Schritte {x.from_every} entfernt."
    not_near_terrain:
      "Der Schatz liegt entweder mindestens {count} Schritte {x.from_every} entfernt oder {x.in}."
    not_near_landmark:
      "Der Schatz liegt entweder mindestens {count} Schritte {x.from_every} entfernt oder auf
      demselben Feld wie {x.a}."
    exactly: "Der Schatz liegt genau {count} Schritte {x.from_nearest} entfernt."
    between: "Der Schatz liegt {low} bis {count} Schritte {x.from_nearest} entfernt."
    not_between:
      "Der Schatz liegt entweder weniger als {low} oder mehr als {count} Schritte
      {x.from_nearest} entfernt."
    far: "Der Schatz liegt {count} oder mehr Schritte {x.from_every} entfernt."
    not_far:
      one: "Der Schatz liegt direkt neben {x.a_dative}."
      other: "Der Schatz liegt höchstens {count} Schritte {x.from} entfernt."
    not_far_terrain:
      one: "Der Schatz liegt {x.in} oder direkt daneben."
      other: "Der Schatz liegt {x.in} oder höchstens {count} Schritte davon entfernt."
    not_far_landmark:
      one: "Der Schatz liegt auf demselben Feld wie {x.a} oder direkt daneben."
      other:
        "Der Schatz liegt auf demselben Feld wie {x.a} oder höchstens {count} Schritte davon
        entfernt."
    north: "Der Schatz liegt weiter im Norden (oben) als jedes Feld, das {x.in} liegt."
    not_north:
      "Mindestens ein Feld {x.in} liegt so weit im Norden (oben) wie der Schatz
      oder noch weiter."
    north_landmark: "Der Schatz liegt weiter im Norden (oben) als alle {x.plural}."
    not_north_landmark:
      "Mindestens {x.a} liegt so weit im Norden (oben) wie der Schatz oder noch
      weiter."
    south: "Der Schatz liegt weiter im Süden (unten) als jedes Feld, das {x.in} liegt."
    not_south:
      "Mindestens ein Feld {x.in} liegt so weit im Süden (unten) wie der Schatz
      oder noch weiter."
    south_landmark: "Der Schatz liegt weiter im Süden (unten) als alle {x.plural}."
    not_south_landmark:
      "Mindestens {x.a} liegt so weit im Süden (unten) wie der Schatz oder noch
      weiter."
    east: "Der Schatz liegt weiter im Osten (rechts) als jedes Feld, das {x.in} liegt."
    not_east:
      "Mindestens ein Feld {x.in} liegt so weit im Osten (rechts) wie der Schatz
      oder noch weiter."
    east_landmark: "Der Schatz liegt weiter im Osten (rechts) als alle {x.plural}."
    not_east_landmark:
      "Mindestens {x.a} liegt so weit im Osten (rechts) wie der Schatz oder noch
      weiter."
    west: "Der Schatz liegt weiter im Westen (links) als jedes Feld, das {x.in} liegt."
    not_west:
      "Mindestens ein Feld {x.in} liegt so weit im Westen (links) wie der Schatz
      oder noch weiter."
    west_landmark: "Der Schatz liegt weiter im Westen (links) als alle {x.plural}."
    not_west_landmark:
      "Mindestens {x.a} liegt so weit im Westen (links) wie der Schatz oder noch
      weiter."
    in_line: "Eine gerade Reihe von Feldern, beliebig lang, führt {x.from} zum Schatz."
    in_line_terrain:
      "Eine gerade Reihe von Feldern führt {x.from} zum Schatz, aber er liegt nicht {x.in}."
    in_line_landmark:
      "Eine gerade Reihe von Feldern führt {x.from} zum Schatz, aber er liegt nicht auf einem
      Feld mit {x.a_dative}."
    not_in_line: "Keine gerade Reihe von Feldern führt {x.from} zum Schatz."
    not_in_line_terrain:
      "Entweder führt keine gerade Reihe von Feldern {x.from} zum Schatz, oder er liegt {x.in}."
    not_in_line_landmark:
      "Entweder führt keine gerade Reihe von Feldern {x.from} zum Schatz, oder er liegt auf
      einem Feld mit {x.a_dative}."
    closer: "Der Schatz liegt weniger Schritte {x.from_nearest} entfernt als {y.from_nearest}."
    not_closer:
      "Der Schatz liegt mindestens so viele Schritte {x.from_nearest} entfernt wie
      {y.from_nearest}."
    next_to_several: "Mindestens {count} der 6 Felder rund um den Schatz liegen {x.in}."
    next_to_several_terrain:
      "Mindestens {count} der 6 Felder rund um den Schatz liegen {x.in}, er selbst aber nicht."
    next_to_several_landmark:
      "Mindestens {count} der 6 Felder rund um den Schatz haben {x.a_accusative}, sein eigenes
      aber nicht."
    not_next_to_several: "Weniger als {count} der 6 Felder rund um den Schatz liegen {x.in}."
    not_next_to_several_terrain:
      "Entweder liegen weniger als {count} der 6 Felder rund um den Schatz {x.in}, oder er liegt
      selbst dort."
    not_next_to_several_landmark:
      "Entweder haben weniger als {count} der 6 Felder rund um den Schatz {x.a_accusative}, oder
      er liegt selbst auf so einem Feld."
    or: {2: "Eines davon stimmt, oder beides: {parts}", other: "Mindestens eines davon stimmt: {parts}"}
    and: {2: "Beides stimmt: {parts}", other: "Alles davon stimmt: {parts}"}
    part: "({number}) {sentence}"
    largest: "Das größte Gebiet ist das mit den meisten Feldern."
    smallest: "Das kleinste Gebiet ist das mit den wenigsten Feldern."
    flanked:
      "Eine gerade Reihe von Feldern durch den Schatz hat auf einer Seite {x.a_accusative} und auf der
      anderen {y.a_accusative}, beliebig weit. Sein eigenes Feld hat keines von beiden."
    not_flanked:
      "Entweder hat keine gerade Reihe von Feldern durch den Schatz auf einer Seite {x.a_accusative}
      und auf der anderen {y.a_accusative}, oder sein eigenes Feld hat eines davon."
    between_two:
      "Eine gerade Reihe von Feldern durch den Schatz hat auf beiden Seiten {x.a_accusative}, beliebig
      weit, aber nicht auf seinem eigenen Feld."
    not_between_two:
      "Entweder hat keine gerade Reihe von Feldern durch den Schatz auf beiden Seiten
      {x.a_accusative}, oder sein eigenes Feld ist ein solcher Ort."
    in_clear_line: "Eine freie, gerade Reihe von Feldern führt {x.from} zum Schatz."
    in_clear_line_terrain:
      "Eine freie, gerade Reihe von Feldern führt {x.from} zum Schatz, aber er liegt nicht {x.in}."
    in_clear_line_landmark:
      "Eine freie, gerade Reihe von Feldern führt {x.from} zum Schatz, aber er liegt nicht auf einem
      solchen Feld."
    not_in_clear_line: "Keine freie, gerade Reihe von Feldern führt {x.from} zum Schatz."
    not_in_clear_line_terrain:
      "Entweder führt keine freie, gerade Reihe von Feldern {x.from} zum Schatz, oder er liegt {x.in}."
    not_in_clear_line_landmark:
      "Entweder führt keine freie, gerade Reihe von Feldern {x.from} zum Schatz, oder er liegt auf
      einem solchen Feld."
    blockers: "Eine Linie ist nicht frei, wenn dazwischen liegt: {names}."
    meeting:
      "Das Feld des Schatzes und die 6 ringsum zeigen mindestens {count} Gelände. Das Meer zählt nicht."
    not_meeting:
      "Das Feld des Schatzes und die 6 ringsum zeigen weniger als {count} Gelände. Das Meer zählt nicht."
    large_area: "Zähle die Felder im Gebiet des Schatzes: Es sind mindestens {count}."
    not_large_area: "Zähle die Felder im Gebiet des Schatzes: Es sind weniger als {count}."
    small_area: "Zähle die Felder im Gebiet des Schatzes: Es sind höchstens {count}."
    not_small_area: "Zähle die Felder im Gebiet des Schatzes: Es sind mehr als {count}."
