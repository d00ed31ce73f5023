# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  print:
    island: Ö
    sheet: "{name}, ark {number} av {total}. Vid 100 % är en ruta {mm} mm bred."
    size:
      one: "Spelplanen ryms på ett ark och mäter {width} × {height} cm."
      other: "{count} ark blir en spelplan på {width} × {height} cm."
    gluing: >-
      Klipp ut varje ark längs bildens kant. Arken överlappar med {mm} mm: limma dem i
      nummerordning, så att varje ark precis döljer grannarnas streckade linjer.
    measuring: En ruta skrivs ut {mm} mm bred, från sida till sida.
    ruler: "Skriv ut i 100 %, inte ”anpassa till sida”: den här linjen ska vara 100 mm lång."
    sections: Delar
    side: "Del {number}, sida {side}"
    pieces: Varje sida blir en egen bit, som klipps ut längs konturen när den är limmad.
    laying_out: >-
      Lägg en sida av del 1 så som den är ritad. Vrid en sida av en annan del ett tredjedels varv
      medurs, och en sida av den sista två tredjedels varv. De tre markerade rutorna möts: sett
      från den första ligger den andra och den tredje i riktningarna {fits}.
    towards_e: "O"
    towards_se: "SO"
    towards_sw: "SV"
    towards_w: "V"
    towards_nw: "NV"
    towards_ne: "NO"
