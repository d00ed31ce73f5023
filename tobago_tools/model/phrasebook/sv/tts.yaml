# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  tts:
    clue_deck: "Ledtrådskort"
    treasure_deck: "Skattkort"
    car: "Bil för spelare {player}"
    rose: "Kompassros för spelare {player}"
    roses: "Kompassrosor för spelare {player}"
    marker: "Markör till den {colour} kartan"
    markers: "Markörer till den {colour} kartan"
    amulet: "Amulett"
    amulets: "Amuletter"
    rules: "Regler, sida {number}"
    shuffle: "Blanda före varje parti."
    stacked: >-
      Leken är klar för ett parti. Inför nästa: blanda guldkorten, lägg undan {count} av dem,
      blanda in förbannelserna bland resten och lägg de undanlagda överst.
