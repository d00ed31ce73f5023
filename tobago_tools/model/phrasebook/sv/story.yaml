# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  story:
    white: vita
    black: svarta
    brown: bruna
    grey: grå
    quoted: "”{clue}”"
    then: ", sedan "
    car_on: "spelare {player} på {space}"
    cars_start: "Bilarna startar: {cars}."
    starts_with_gold:
      0: "Spelare {player} börjar med {gold} guld."
      one: "Spelare {player} börjar med {gold} guld och 1 amulett."
      other: "Spelare {player} börjar med {gold} guld och {count} amuletter."
    starts_with_amulets:
      one: "Spelare {player} börjar med 1 amulett."
      other: "Spelare {player} börjar med {count} amuletter."
    house_rules: "Husreglerna simuleras inte."
    sites_left: "{sites} platser kvar."
    lies_on: {one: "skatten ligger på {spaces}!", other: "skatten ligger på {spaces}."}
    opens: "Spelare {player} öppnar den {colour} kartan med {clue}: {outcome}"
    discards_and_opens: "Spelare {player} slänger {discarded} och öppnar sedan den {colour} kartan med {clue}: {outcome}"
    restarts: "Spelare {player} startar om den {colour} kartan med {clue}: {outcome}"
    plays: "Spelare {player} lägger {clue} på den {colour} kartan: {outcome}"
    plays_by_amulet: "Spelare {player} använder en amulett och lägger {clue} på den {colour} kartan: {outcome}"
    drives: "Spelare {player} kör till {way}."
    drives_by_amulet: "Spelare {player} använder en amulett och kör till {way}."
    stays: "Spelare {player} låter bilen stå."
    stays_by_amulet: "Spelare {player} använder en amulett och låter bilen stå."
    picks_up: "Spelare {player} plockar upp amuletten på {space}."
    exchanges:
      one: "Spelare {player} byter sin hand mot 1 nytt kort."
      other: "Spelare {player} byter sin hand mot {count} nya kort."
    exchanges_by_amulet:
      one: "Spelare {player} använder en amulett och byter sin hand mot 1 nytt kort."
      other: "Spelare {player} använder en amulett och byter sin hand mot {count} nya kort."
    removes: "Spelare {player} använder en amulett och tar bort den {colour} markören från {space}: {outcome}"
    raises:
      one: "Spelare {player} gräver upp den {colour} skatten på {space}: 1 kort."
      other: "Spelare {player} gräver upp den {colour} skatten på {space}: {count} kort."
    takes: "{gold} guld vänds upp: spelare {player} tar kortet."
    takes_after_passes: "{gold} guld vänds upp: spelare {passers} passar; spelare {player} tar kortet."
    takes_with_older_rose: "{gold} guld vänds upp: spelare {passers} passar; spelare {player} tar kortet med en äldre kompassros."
    all_pass: "{gold} guld vänds upp: spelare {passers} passar; kortet slängs."
    still_offered: "{gold} guld vänds upp: spelare {passers} passar; kortet bjuds fortfarande ut."
    loses_amulet: "spelare {player} förlorar en amulett"
    loses_gold: "spelare {player} förlorar {gold} guld"
    curse: "En förbannelse! Den avbryter fördelningen: {losses}."
    idle_curse: "En förbannelse! Den avbryter fördelningen, men ingen förlorar något."
    amulets_appear:
      one: "En amulett dyker upp på {spaces}, och varje staty vrider sig."
      other: "Amuletter dyker upp på {spaces}, och varje staty vrider sig."
    statues_turn: "Ingen ny amulett dyker upp, men varje staty vrider sig."
    end_deck:
      one: "Skattkorten är slut och spelet är över. Spelare {winners} vinner."
      other: "Skattkorten är slut och spelet är över. Spelare {winners} delar segern."
    end_stalled: "Spelet har kört fast: ingen ledtråd eller amulett kan längre ändra en karta. Det är oavslutat, och ingen vinner."
    end_turn_limit: "Spelet har nått gränsen för antalet turer. Det är oavslutat, och ingen vinner."
    end_script: "Spelfilen slutar här, innan spelet är över."
    by_ferry: "{space} med färja"
    named: "”{name}”! {offer}"
    gets_amulets: {one: "Det ger 1 amulett.", other: "Det ger {count} amuletter."}
