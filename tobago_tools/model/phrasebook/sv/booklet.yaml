# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  legend:
    blocked: "{terrain.name} (spärrad ruta)"
    statue: "staty och dess blickriktning"
    sites: {one: 1 möjlig plats, other: "{count} möjliga platser"}
    copies: "{count} exemplar"
    facing: "{space} vänd mot {direction}"
    island: {one: "{name}: 1 ruta", other: "{name}: {count} rutor"}
    deck: "{name}: {count} kort"
    unnamed_deck: Kortlek
    slow: "{name} ({count} etapper)"
    blocks_view: "{name} (skymmer sikten)"
    ferry: "{name} (färja)"
  booklet:
    title: Skattgåtor
    island_title: "Skatterna på {island}"
    puzzles: {one: 1 gåta, other: "{count} gåtor"}
    task: >-
      En skatt är nedgrävd på en av öns rutor, och alla ledtrådar om den är sanna. Kryssa över de
      rutor som en ledtråd utesluter tills bara en är kvar. Varje ruta har sitt namn längst ner.
      Tips och svar finns i slutet.
    puzzle: "Gåta {number}"
    continued: "Gåta {number}, fortsättning"
    easy: lätt
    medium: medelsvår
    hard: svår
    more: Fler ledtrådar följer
    blank: Skatten ligger på
    numbered: "Gåta {number}: {text}"
    hints: Tips
    first_hints: "En puff i rätt riktning"
    second_hints: "Sitter du fortfarande fast?"
    last_hints: Nästan svaret
    hint_start:
      one: "Börja med ”{clue}”. Då är bara 1 ruta kvar."
      other: "Börja med ”{clue}”. Då är {count} rutor kvar."
    hint_few: "Skatten ligger på {spaces}."
    hint_terrain: "Skatten ligger {place}."
    lies_task: >-
      Men i en gåta kan det stå att den innehåller lögner. Då är exakt så många av ledtrådarna falska. Sätt en
      prick på varje ruta som en ledtråd utesluter, och kryssa över en ruta först när den har fler prickar än
      det finns lögner.
    lies: {one: Exakt en ledtråd är en lögn!, other: "Exakt {count} ledtrådar är lögner!"}
    hint_clash: "De här ledtrådarna kan inte alla vara sanna: {clues}."
    hint_lie: "”{clue}” är en lögn."
    quoted: "”{clue}”"
    the_lies: {one: "Lögnen: {clues}", other: "Lögnerna: {clues}"}
    hint_row: "Skatten ligger på rad {row}."
    answers: Svar
    spaces_left: "Rutor kvar: {counts}"
  lesson:
    heading: Så läser du ledtrådarna
    marks: >-
      En kista visar var skatten kan ligga, och ett rött kryss var den inte ligger. En siffra
      räknar steg från ruta till ruta. De små kartorna har en kista i varje ruta som passar.
    or_sign: ELLER
    and_sign: OCH
    in: Vilken ruta som helst med den terrängen. Sjöar och floder är rutor som alla andra.
    next_to: Ett steg bort, men aldrig på själva hyddan och aldrig inne i en terräng som nämns.
    in_sight_of: Ett eller två steg från närmaste hydda, men aldrig på den. Inget skymmer sikten.
    not: En överkryssad kista vänder på ledtråden. Alla andra rutor passar, här även hyddans egen.
    largest: >-
      Ett område är sammanhängande rutor med samma terräng. Kronan står för området med flest
      rutor.
    smallest: >-
      Ett område är sammanhängande rutor med samma terräng. Musen står för området med minst antal
      rutor.
    ocean: Kusten. Havet är vattnet runt ön; sjöar och floder räknas inte.
    blocked: >-
      Rutor innanför en randig kant är spärrade, och där ligger ingen skatt. Steg och linjer går
      över dem som vanligt.
    within: "Minst ett och högst så många steg bort, alltså aldrig på själva hyddan."
    exactly: Räkna stegen till närmaste hydda. De ska vara precis så många, varken fler eller färre.
    between: Räkna stegen till närmaste hydda. Båda talen passar, och alla däremellan.
    at_least: Så många steg eller fler från alla hyddor. Pluset och pilen betyder ”eller längre bort”.
    north: Högre upp på kartan än alla hyddor, hur långt åt sidan som helst. Samma rad räcker inte.
    south: Längre ner på kartan än alla hyddor, hur långt åt sidan som helst. Samma rad räcker inte.
    east: Längre åt höger än alla hyddor, i vilken rad som helst. En halv ruta räcker, men inte rakt ovanför eller nedanför.
    west: Längre åt vänster än alla hyddor, i vilken rad som helst. En halv ruta räcker, men inte rakt ovanför eller nedanför.
    in_line: >-
      Lämna hyddans ruta genom en av de sex sidorna och gå rakt fram, så långt du vill. Inget
      stoppar linjen.
    closer: >-
      Räkna stegen till den närmaste av varje sort. Vägen till den första ska vara kortare; lika
      långt passar inte.
    next_to_several: >-
      Titta på de sex rutorna runt en ruta. Minst så många ska vara sjörutor, på vilka sidor som helst.
      Rutan själv får inte vara det.
    or: "Det räcker att en del stämmer. En ruta där båda stämmer passar också."
    and: "Alla delar måste stämma för rutan."
    flanked: >-
      Titta åt båda håll längs en av de tre raka linjerna genom en ruta. En hydda ska ligga på ena
      sidan och en palm på den andra, hur långt bort som helst.
    between_two: >-
      Titta åt båda håll längs en av de tre raka linjerna genom en ruta. Det ska finnas en på varje
      sida, hur långt bort som helst.
    in_clear_line: >-
      Lämna hyddans ruta genom en av de sex sidorna och gå rakt fram. Terräng som skymmer sikten, här
      vulkanen, stoppar linjen.
    meeting: >-
      Räkna terrängerna på en ruta och de sex runt den. De ska vara så här många eller fler. Havet är
      ingen terräng.
    large_area: Ett område är sammanhängande rutor med samma terräng. Det ska ha minst så här många.
    small_area: Ett område är sammanhängande rutor med samma terräng. Det ska ha högst så här många.
    region: En plats med namn ligger innanför sin streckade kant. Där kan finnas både land och hav.
