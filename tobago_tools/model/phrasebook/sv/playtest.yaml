# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  playtest:
    good: bra
    problem: problem
    undecided: oklart
    next: "Nästa steg: {advice}"
    seats_too_few: För få partier spelades klart för att säga om spelet är rättvist.
    seats_good: "Spelet är rättvist: varje spelare vinner sina {share} av partierna, på {points} procentenheter när."
    seats_problem: "Spelet är orättvist: spelare {best} vinner {most} av partierna och spelare {worst} bara {least}, där {share} är rättvist."
    seats_undecided: "Det är oklart om spelet är rättvist: spelare {best} vann {most} av partierna och spelare {worst} {least}, där {share} är rättvist."
    seats_luck: "Det kan vara slumpen; omkring {count} partier skulle ge besked."
    seats_gold: "Startguldet är orsaken: reglerna ger spelare {best} {gold} guld mer än spelare {worst}."
    seats_amulets: "Startamuletterna bidrar: reglerna ger spelare {best} fler än spelare {worst}."
    seats_order: "Turordningen är orsaken: det är en fördel att spela tidigt, och inget väger upp den."
    seats_no_map: Spelare efter den fjärde öppnar inte heller någon karta.
    seats_too_little: "Turordningen är orsaken: det är en fördel att spela tidigt, och försprånget för spelare {worst} är för litet för att väga upp den."
    seats_later: "Spelare {best} slutar med mer guld än spelare {worst}, trots en senare plats i turordningen."
    length_too_few: För få partier spelades klart för att säga hur långt ett parti är.
    length_good: "Längden är lagom: ett parti tar {turns} turer, alla spelares sammanlagt."
    length_may_stall: "Ett parti tar {turns} turer sammanlagt, men det är för tidigt att säga att partierna nästan alltid tar slut."
    length_may_drag: "Ett parti tar {turns} turer sammanlagt, vilket är i långsammaste laget."
    length_drags: "Partierna är sega: de tar {turns} turer sammanlagt, {pace} per skatt, där tre eller fyra är vanligt."
    length_unfinished: "{unfinished} av {games} partier tog aldrig slut."
    length_elsewhere: "På {island}, som följer med verktygen, tar det {turns}."
    length_stalled: "Kartorna körde fast: var och en hade flera platser kvar som inget kort kunde skilja åt."
    length_roses: Spelarnas kompassrosor tog slut innan någon karta hade bara en plats kvar.
    length_hands: Inget kort på någon hand passade på en karta, och reglerna tillåter inget fritt byte.
    length_cut_off: Skatter låg på land som ingen bil kunde nå.
    length_turn_limit: "De nådde reglernas gräns på {limit} turer medan det fanns skattkort kvar."
    length_blocked: "I {share} av turerna har spelaren inget kort som passar på en karta."
    length_clues: "Korten utesluter så lite att en skatt kräver {clues} stycken."
    length_driving: Ledtrådarna hittar skatten snabbt nog, men bilarna är långsamma dit.
    spread_too_few: För få partier spelades klart för att säga var skatterna ligger.
    spread_scale: "spridningen är {spread}, där 1 är samma andel på varje ruta och under {line} är hopklumpat"
    spread_good: "Skatter dyker upp över hela ön: {scale}."
    spread_problem: "Skatterna håller sig till några få ställen: {scale}."
    spread_undecided: "Det är oklart om skatterna håller sig till några få ställen: {scale}."
    spread_one_space: "Skatten ligger på {space} så ofta att spelarna lär sig att vänta där."
    spread_unused: "Korten ledde aldrig till {unused} av de {spaces} rutorna."
    favourite: "{space} får {share} av skatterna."
    favourite_by_cards: "{space} får {share} av skatterna, eftersom {cards} räcker för att peka ut rutan."
    cards_too_few: För få partier spelades klart för att säga om varje kort gör nytta.
    cards_good: "Varje kort gör nytta: inget fastnar på handen, och alla blir spelade."
    cards_undecided: Inget kort har visat sig onödigt, men några sågs för sällan för att det ska vara säkert.
    cards_problem:
      one: "Kortet {cards} gör ingen nytta."
      other: "{count} kort gör ingen nytta: {cards}."
    cards_playable: "{card} fastnar på handen: kortet passar på en karta i bara {figure} av de turer då någon har det."
    cards_played: "{card} utesluter så lite att kortet spelas bara {figure} gånger per parti."
    reach_too_few: Bilarna når allt land, men för få partier spelades klart för att säga om allt används.
    reach_good: Bilarna når allt land, och ingen stor del är utan skatter.
    reach_odd_spaces: "Ingen låg på {spaces}; öarna i lådan har också sådana rutor."
    reach_undecided: "Ingen skatt har legat på {spaces} än, vilket kan vara slumpen."
    reach_unused: "En del av ön används inte: ingen skatt låg på {spaces}."
    reach_alike: Korten pekar sällan eller aldrig ut en ruta där.
    reach_cut_off: "En del av ön är avskuren: ingen bil kan köra till {spaces}."
    reach_no_way: Varken land eller färja leder dit, så en skatt där skulle blockera sin karta.
    change_good: "Spelet fungerar bättre än med {other}."
    change_problem: "Spelet fungerar sämre än med {other}."
    change_undecided: "Spelet fungerar annorlunda än med {other}, men inte tydligt bättre eller sämre."
    change_none: "Såvitt dessa partier visar fungerar spelet ungefär som med {other}."
    change_stopped: "Körningen avbröts innan nya partier hann bekräfta en skillnad mot {other}."
    change_figures: "Det här skiljer: {figures}."
    against: "{label} ({ours} mot {theirs})"
    seat_wins: "vinster för spelare {seat}"
    worth_good: "Inget kort har visat sig skada, och spelet blir sämre utan {cards}."
    worth_problem: "Spelet blir bättre utan {cards}."
    worth_figures: "Det här skiljer utan {card}: {figures}."
    worth_none: Att ta bort ett enda kort har inte visat sig göra spelet bättre eller sämre.
    worth_small_deck: "Inget kort kan tas bort: leken skulle inte räcka till händerna."
    edge_good: "Skicklighet lönar sig: botten {bot} vinner {rate} av sina partier, där ren tur ger {share}."
    edge_undecided: "Skicklighet har inte visat sig löna sig: botten {bot} vinner {rate} av sina partier, där ren tur ger {share}."
    bots_failed: "En bot avbröt {failed} av {games} partier med {where}, och de räknas inte i någon siffra."
    play_more: låt bottarna spela fler partier.
    balance_seats: hitta startguld som jämnar ut det.
    balance_spread: hitta några rutor att måla om.
    balance_cards: hitta bättre kort att byta in.
    watch: titta på ett sådant parti.
    analyze: se vilka rutor korten kan peka ut.
    start_gold: "pröva ”start_gold: [{gold}]” i reglerna."
    repaint: "måla om en ruta nära {space}, så att samma kort lämnar fler rutor."
    replace_cards: ta ut sådana kort ur leken, eller byt dem mot andra.
    add_cards: lägg till kort som utesluter ungefär halva ön.
    ease_driving: ge en körning fler etapper, eller gör områdena större och den långsamma marken mindre.
    vary_terrain: variera terrängen där, eller lägg till kort som nämner den.
    join_land: bind ihop den med land eller en färja, eller måla den som hav.
    go_back: "gå tillbaka till {other}, eller pröva en mindre ändring."
    title: "Speltest av {island}"
    played:
      one: "1 parti med {bots}; kortlek {deck}, regler {rules}, slumpfrö {seed}."
      other: "{count} partier med {bots}; kortlek {deck}, regler {rules}, slumpfrö {seed}."
    like_bots: "{count} bottar av typen {bot}"
    rotating_bots: "{bots} i roterande turordning"
    its_own: utan namn
    stopped: "Avbrutet efter {played} av {asked} partier."
    stopped_later: "Avbrutet under de partier som följer efter de första {asked}."
    house_rules: "Husregler simuleras inte: spelet går som om de inte fanns."
    bots_are_not_people: "Siffrorna kommer från bottar, inte människor: de visar vad som är värt att pröva vid bordet."
    the_rest: Lägg till --all för alla siffror, eller --report FIL för en sida med bilder.
    requirements_title: Krav
    met: uppfyllt
    failed: ej uppfyllt
    required: "{figure} är {value}"
    required_close: "{figure} är {value}; ett annat slumpfrö kan ge ett annat utfall"
    required_nothing: "inget parti gav en siffra för {figure}"
    wins_title: Vem vinner
    game_title: Hur ett parti går
    treasure_title: Var skatterna låg
    cards_title: Korten
    games_title: Partier att titta på
    a_game: Ett parti i genomsnitt
    this_playtest: detta speltest
    difference: skillnad
    there: "på {island}"
    seat: spelare
    bot: bot
    card: kort
    space: ruta
    seat_number: "spelare {seat}"
    side: "sida {side}"
    by_seat: Per spelare
    by_bot: Per bot
    by_card: Per kort
    by_space: Per ruta
    wins_by_seat: Vinster per spelare
    wins_by_bot: Vinster per bot
    hardest_cards: De kort som är svårast att spela
    every_card: Alla kort
    every_space: Alla rutor
    without_a_card: "Vad som ändras utan ett kort ({mark} där nya partier bekräftade det)"
    intervals: Inom parentes står det intervall som rymmer det sanna värdet 19 gånger av 20.
    spread_key: Spridningen är 1 om varje ruta får samma andel av skatterna, och 0,5 om hälften av rutorna får allt.
    finished_only: Oavslutade partier räknas bara på sin egen rad och på raden för fastkörda kartor.
    baseline_key: "{island} följer med verktygen; som jämförelse spelade samma bottar där {count} gånger med samma regler."
    confirmed_key: "{mark} markerar en skillnad som nya partier har bekräftat."
    wins_key: Spelare 1 börjar. Den streckade linjen är en rättvis andel, och de tunna linjerna visar hur långt slumpen kan ha flyttat varje stapel.
    histogram_key: Varje stapel visar hur ofta det talet förekom.
    cards_key: Hur ofta ett kort passade på någon karta, av de turer som började med kortet på handen.
    orange_key: "Orange är {other}."
    own_colours: Varje karta har sin egen färgskala.
    game_stalled: {one: körde fast efter 1 tur, other: "körde fast efter {count} turer"}
    game_turn_limit: {one: nådde turgränsen efter 1 tur, other: "nådde turgränsen efter {count} turer"}
    game_longest: {one: "det längsta partiet: 1 tur", other: "det längsta partiet: {count} turer"}
    game_shortest: {one: "det kortaste partiet: 1 tur", other: "det kortaste partiet: {count} turer"}
    game_widest_margin: "den största segermarginalen: {count} guld"
    game_worst_curses: "mest förlorat på förbannelser: {count} guld"
    game_most_blocked: {one: "de mest låsta händerna: 1 tur utan spelbar ledtråd", other: "de mest låsta händerna: {count} turer utan spelbar ledtråd"}
    game_most_stuck: {one: "flest återvändsgränder: 1 fastkörd karta", other: "flest återvändsgränder: {count} fastkörda kartor"}
    decimal_point: ","
    thousands: "{first} {last}"
    interval: "{value} ({low} till {high})"
    one_game: "{value} (ett parti)"
    quoted: "”{card}”"
    more: "{count} till"
  figure:
    unfinished: oavslutade partier
    turns: turer
    treasures: uppgrävda skatter
    turns_per_treasure: turer per skatt
    clues_per_treasure: ledtrådar per skatt
    blocked_turns: turer utan spelbar ledtråd
    stuck_maps: fastkörda kartor vid slutet
    score: en spelares poäng
    winning_score: vinnarens poäng
    margin: segermarginal
    shared_wins: delade segrar
    lead_changes: ledningsbyten
    curses: uppvända förbannelser
    gold_cursed: guld förlorat på förbannelser
    amulets_cursed: amuletter förlorade på förbannelser
    amulets_found: upplockade amuletter
    amulet_clues: amuletter för att lägga en ledtråd
    amulet_exchanges: amuletter för att byta hand
    amulet_moves: amuletter för att köra
    amulet_removals: amuletter för att ta bort en markör
    spread: skatternas spridning
    win_rate: vinster
    mean_score: medelpoäng
    playable: spelbart på handen
    played: gånger per parti
    treasure: "% av skatterna"
