# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  table:
    turn:
      0: "Start"
      other: "Tur {count}"
    player: "Spelare {player}"
    map:
      0: "{colour} kartan: tom"
      one: "{colour} kartan: skatt på {space}"
      other: "{colour} kartan: {count} platser"
    gold: "{count} guld"
    amulets:
      one: "1 amulett"
      other: "{count} amuletter"
    roses:
      one: "1 ros"
      other: "{count} rosor"
    treasure_left:
      one: "1 skattkort kvar"
      other: "{count} skattkort kvar"
    treasure: "Den {colour} skatten fördelas"
    order: "Bjuds ut i denna ordning:"
    curse: "förbannelse"
    maps: "Skattkartor"
    players: "Spelare"
    log: "Det här har hänt"
    key: "Vad tecknen betyder"
    zoom_in: Zooma in
    zoom_out: Zooma ut
    key_car: "en spelares bil"
    key_route: "vägen den just körde"
    key_site: "en plats på den {colour} kartan"
    key_located: "en kartas sista plats: skatten"
    key_dug: "en skatt som grävs upp"
    key_amulet: "en amulett"
    key_rose: "en spelares kompassros"
    key_light: "en plats på kartan du klickade på"
  replay:
    title: "Ett parti på {island}"
    untitled: "Ett parti på en ö"
    rules: "Regler: {rules}"
    needs_script: "Det krävs JavaScript för att stega genom partiet."
    steps: "Steg"
    first: "Början"
    turn_back: "« Tur"
    back: "‹ Bakåt"
    play: "Spela upp"
    pause: "Paus"
    next: "Nästa ›"
    turn_next: "Tur »"
    last: "Slutet"
    winner: "vinnare"
    island: "Ön. När den är förstorad flyttar piltangenterna runt på den."
    keys: "← och → stegar, Page Up och Page Down hoppar en tur, och mellanslag spelar upp. Välj en karta för att tända dess platser."
    home_key: "Home"
    page_up_key: "Page Up"
    space_key: "Mellanslag"
    page_down_key: "Page Down"
    end_key: "End"
