# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  solving:
    needs_script: Sidan behöver JavaScript. Öppna den i en webbläsare, inte i en förhandsvisning.
    unsaved: Webbläsaren låter inte sidan spara något, så dina markeringar försvinner när du stänger eller laddar om den.
    choose: Välj en gåta
    previous: Föregående gåta
    next: Nästa gåta
    island: Ön
    task: Hitta skatten! Den ligger på den enda ruta där alla ledtrådar är sanna. Kryssa över de andra och tryck sedan på Gräv!
    lies_task: Hitta skatten, och sedan vad som är lögn! Sätt en prick på rutorna som varje ledtråd utesluter. Fler prickar än lögner blir ett kryss. Tryck sedan på Gräv!
    left: {one: 1 ruta är kvar., other: "{count} rutor är kvar."}
    done: "Klar med ”{clue}”"
    cross: Kryss
    dot: Prick
    rub: Sudda
    pick: Svar
    move: Flytta
    undo: Ångra
    smaller: Zooma ut
    larger: Zooma in
    crossed: överkryssad
    dots: {one: 1 prick, other: "{count} prickar"}
    hint: Ge mig ett tips
    step: "För in en ledtråd åt mig"
    stepped:
      one: "”{clue}” är nu markerad på ön. 1 ruta är kvar."
      other: "”{clue}” är nu markerad på ön. {count} rutor är kvar."
    invert: "Invertera kryssen"
    restart: Börja om
    which_lies: {one: "Vilken ledtråd är lögnen?", other: "Vilka {count} ledtrådar är lögner?"}
    dig: Gräv!
    pick_first: Välj först en ruta, i listan eller med ”Svar” under ön.
    crossed_out: "Du har kryssat över {space}. Ta bort krysset först, eller välj en annan ruta."
    wrong: "Inget på {space}, men ge inte upp: ”{clue}” stämmer inte där. {meaning}"
    all_true: "Inget på {space}, men ge inte upp: där är alla ledtrådar sanna. {rule}"
    wrong_count:
      one: "Inget på {space}, men ge inte upp: där är bara {clues} falsk. {rule}"
      other: "Inget på {space}, men ge inte upp: där är {count} ledtrådar falska, {clues}. {rule}"
    no_lie: "{space} är rätt ruta! Men ”{clue}” stämmer där och är alltså ingen lögn."
    name_lies:
      one: "{space} är rätt ruta! Bocka nu för ledtråden som är lögnen."
      other: "{space} är rätt ruta! Bocka nu för de {count} ledtrådar som är lögner."
    solved: "Du hittade skatten på {space}!"
    accuse: {one: "Det är lögnen!", other: "Det är lögnerna!"}
    all_found: {2: "Du hittade båda skatterna!", other: "Du hittade alla {count} skatter!"}
    hints_taken: {0: "Och helt utan tips.", one: "Du tog bara 1 tips.", other: "Du tog {count} tips."}
    hooray: Hurra!
    how: Så använder du sidan
    pointing: >-
      Tryck på en ruta för att markera den, eller dra över flera. Med ”Kryss” tar du bort ett kryss genom
      att trycka på det. Flytta ön med två fingrar eller med ”Flytta”. Om en ledtråd bara lämnar några få
      rutor kan du kryssa över dem och invertera kryssen. Bocka för de ledtrådar som du är klar med.
    keys: >-
      På ön flyttar du med piltangenterna, och markerar samtidigt om du håller ner Skift. Mellanslag
      markerar, X kryssar över, punkt sätter en prick och Enter väljer ditt svar. Plus och minus zoomar.
      Ctrl+Z ångrar.
