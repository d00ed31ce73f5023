# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  kit:
    subtitle: En ö till Tobago
    as_usual: Ställ upp och spela enligt reglerna för Tobago, utom där det här bladet säger något annat.
    take: Ta fram ur lådan
    leave: Lämna kvar i lådan
    add: Lägg till från den här utskriften
    old_board: spelets egen spelplan
    new_board: den nya spelplanen
    clue_cards: "{count} ledtrådskort"
    these_clue_cards: {one: "ledtrådskortet {cards}", other: "dessa {count} ledtrådskort: {cards}"}
    card: {one: "”{clue}”", other: "{count} × ”{clue}”"}
    gold_cards: "{count} guldkort: {values}"
    worth: "{count} med värdet {value}"
    curses: {one: 1 förbannelse, other: "{count} förbannelser"}
    cars: {one: en bil till varje spelare, other: "{count} bilar till varje spelare"}
    roses: {one: 1 kompassros till varje spelare, other: "{count} kompassrosor till varje spelare"}
    markers: {one: 1 markör till varje karta, other: "{count} markörer till varje karta"}
    amulets: {one: 1 amulett, other: "{count} amuletter"}
    sleeve_clues: >-
      De nya ledtrådskorten blandas med de gamla. Stoppa alla i ogenomskinliga plastfickor, så att
      baksidorna inte avslöjar något.
    sleeve_treasures: >-
      De nya skattkorten blandas med de gamla. Stoppa alla i ogenomskinliga plastfickor, så att
      baksidorna inte avslöjar något.
    island: Ön
    new_land: "Ny terräng: {names}. Där kan bilar köra och skatter ligga, som på all annan mark."
    blocked: >-
      Spärrat (med randig kant): {names}. På de rutorna finns aldrig bilar, skatter, landmärken
      eller amuletter, och de ger ingen kust. Steg, linjer och en statys blick går över dem.
    north: "Norr är dit kompassen pekar, alltså uppåt när rutornas namn är rättvända."
    north_of_sections: Norr är uppåt när del 1 ligger så som den är ritad.
    landmarks: Var landmärkena står
    placing: "Turas om att ställa ut de landmärken som saknar fast plats, högst ett per ruta."
    pinned: "På {spaces}, så som det är tryckt på spelplanen."
    only_terrains: "Bara {places}."
    coast_only: Bara vid kusten.
    coast_never: Aldrig vid kusten.
    coast_any: "Var som helst på ön."
    spacing: "Minst {count} steg från varandra."
    facing_as_shown: Vänd var och en åt det håll pilen pekar, eller åt valfritt håll om pil saknas.
    facing_any_way: Vänd var och en mot en av rutans sidor.
    see_map: "På den lilla kartan har varje tillåten ruta en prick."
    changed_rules: Ändrade regler
    house_rules: Husregler
    making_the_board: "Så gör du spelplanen"
    cutting: "Så gör du kort och pjäser"
    backs_none: >-
      Korten har inga baksidor. Skär ut dem efter skärmärkena och stoppa varje kort i en
      plastficka, framför ett kort som du har över.
    backs_long: >-
      Skriv ut dubbelsidigt och vänd längs långsidan. Skär sedan ut korten efter skärmärkena på
      framsidan.
    backs_short: >-
      Skriv ut dubbelsidigt och vänd längs kortsidan. Skär sedan ut korten efter skärmärkena på
      framsidan.
    backs_fold: >-
      Vik varje kortark längs den streckade linjen, med trycket utåt, och limma ihop halvorna. Skär
      sedan ut korten efter skärmärkena.
    card_size: "Ett kort är {width} × {height} mm."
    stand_ups: >-
      Klipp ut varje pjäs, vik den till ett tält längs de tre streckade linjerna och limma de två
      tomma ändarna över varandra som botten.
    tokens: "Limma arket med brickor på kartong innan du skär isär dem."
    gold: Guld
    curse: Förbannelse
    named_card: {one: "skattkortet ”{name}”", other: "{count} skattkort ”{name}”"}
    further_seat:
      one: "en bil och 1 kompassros till spelare {player}"
      other: "en bil och {count} kompassrosor till spelare {player}"
  rule:
    hand_size: "Med tre eller fler spelare har man {count} kort på hand i stället för {usual}."
    hand_size_two_players: "Med två spelare har man {count} kort på hand i stället för {usual}."
    roses:
      one: "Varje spelare har 1 kompassros i stället för {usual}."
      other: "Varje spelare har {count} kompassrosor i stället för {usual}."
    amulets:
      0: "Det finns inga amuletter (normalt {usual})."
      one: "Det finns 1 amulett i stället för {usual}."
      other: "Det finns {count} amuletter i stället för {usual}."
    legs:
      one: "En körning har bara 1 etapp i stället för {usual}."
      other: "En körning har upp till {count} etapper i stället för {usual}."
    marker_limit:
      one: "En karta får en markör först när 1 plats är kvar, i stället för {usual}."
      other: "En karta får sina markörer när högst {count} platser är kvar, i stället för {usual}."
    landmark_spacing: >-
      Två landmärken av samma slag står minst {count} steg från varandra i stället för {usual},
      om inte listan ovan säger något annat.
    gold: "Skattleken har dessa guldkort: {values}."
    curses:
      0: "Skattleken har inga förbannelser (normalt {usual})."
      one: "Skattleken har 1 förbannelse i stället för {usual}."
      other: "Skattleken har {count} förbannelser i stället för {usual}."
    safe_cards:
      0: "Blanda in förbannelserna i hela skattleken, utan {usual} guldkort överst."
      other: "Lägg {count} guldkort överst på den blandade skattleken i stället för {usual}."
    turn_limit: "Om spelet inte är slut efter tur {count} slutar det utan vinnare."
    tied_areas_all_count: "Om flera områden delar på att vara störst räknas alla som det största."
    amulets_stop_at_ocean: >-
      En statys amulett dyker upp på sista rutan innan linjen når havet, och aldrig på andra sidan
      av en vik.
    amulet_move_picks_up: >-
      Du plockar upp amuletter även under en körning som betalas med en amulett.
    exchange_is_action: Du får bara byta din hand genom att betala en amulett, inte som din handling.
    raiser_adds_rose: Den som gräver upp en skatt lägger ingen kompassros på dess karta.
    restart_raised_map: När skatten är uppgrävd förblir kartan tom tills någon lägger en ledtråd på den.
    start_gold: "Spelare {player} börjar med {count} guld, som ingen förbannelse kan ta."
    start_amulets:
      one: "Spelare {player} börjar med 1 amulett från förrådet."
      other: "Spelare {player} börjar med {count} amuletter från förrådet."
    most_players:
      2: "Spelet är bara för 2 spelare, i stället för upp till {usual}."
      3: "Upp till 3 kan spela, i stället för {usual}."
      other: "Upp till {count} kan spela, i stället för {usual}. Bara de fyra första öppnar en karta."
    treasures:
      one: "Blanda in ”{name}” bland guldkorten. Kortet är värt {gold} guld."
      other: "Blanda in {count} kort ”{name}” bland guldkorten. Varje kort är värt {gold} guld."
    gives_amulets:
      one: Den som tar det får 1 amulett, om förrådet har någon.
      other: "Den som tar det får {count} amuletter, så långt förrådet räcker."
    safe: En förbannelse hoppar över det.
    slow: "En etapp som slutar {terrain.in} räknas som {count} etapper, så du måste ha så många kvar."
    ferry: "Färja: från en ruta med {kind.a} når en etapp vilken annan sådan som helst. Steg i ledtrådar räknas som vanligt."
    regions: "En streckad kant visar varje plats som ledtrådar kan nämna: {names}."
