# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  action:
    seed: "Låt slumpen placera resten av landmärkena."
    landmark: "Placera {landmark.a} på {space}."
    landmark_facing: "Placera {landmark.a} på {space}, vänd mot {facing}."
    facing_e: "öster"
    facing_se: "sydost"
    facing_sw: "sydväst"
    facing_w: "väster"
    facing_nw: "nordväst"
    facing_ne: "nordost"
    car: "Ställ bilen på {space}."
    move: "Kör till {space}."
    move_by_amulet: "Använd en amulett för att köra till {space}."
    stay: "Låt bilen stå."
    stay_by_amulet: "Använd en amulett och låt bilen stå."
    stop: "Stanna här."
    clue: "Lägg ”{clue}” på den {colour} kartan."
    clue_by_amulet: "Använd en amulett för att lägga ”{clue}” på den {colour} kartan."
    exchange: "Byt hela handen."
    exchange_by_amulet: "Använd en amulett för att byta hela handen."
    remove_by_amulet: "Använd en amulett för att ta bort den {colour} markören från {space}."
    raise: "Gräv upp den {colour} skatten."
    take: "Ta {gold} guld."
    pass: "Avstå från {gold} guld."
    end: "Avsluta turen."
