# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  heading:
    in: "{x.in}"
    not_in: "INTE|{x.in}"
    in_landmark: "på samma ruta som|{x.a}"
    not_in_landmark: "INTE på samma ruta som|{x.a}"
    next_to: "intill|{x.a}"
    not_next_to: "INTE intill|{x.a}"
    in_sight_of: "inom synhåll från|{x.a}"
    not_in_sight_of: "INTE inom synhåll från|{x.a}"
    within: "inom {count} steg från|{x.a}"
    not_within: "INTE inom {count} steg från|{x.a}"
    exactly: "exakt {count} steg från|{x.nearest}"
    not_exactly: "INTE exakt {count} steg från|{x.nearest}"
    between: "{low} till {count} steg från|{x.nearest}"
    not_between: "INTE {low} till {count} steg från|{x.nearest}"
    at_least: "minst {count} steg från|{x.every}"
    not_at_least: "INTE minst {count} steg från|{x.nearest}"
    north: "norr om|{x.every}"
    not_north: "INTE norr om|{x.every}"
    south: "söder om|{x.every}"
    not_south: "INTE söder om|{x.every}"
    east: "öster om|{x.every}"
    not_east: "INTE öster om|{x.every}"
    west: "väster om|{x.every}"
    not_west: "INTE väster om|{x.every}"
    in_line: "i linje med|{x.a}"
    not_in_line: "INTE i linje med|{x.a}"
    closer: "närmare {x.a}|än {y.a}"
    not_closer: "INTE närmare {x.a}|än {y.a}"
    next_to_several:
      one: "intill minst 1|ruta {x.in}"
      other: "intill minst {count}|rutor {x.in}"
    not_next_to_several:
      one: "INTE intill minst 1|ruta {x.in}"
      other: "INTE intill minst {count}|rutor {x.in}"
    next_to_several_landmark:
      one: "intill minst 1|{x.name}"
      other: "intill minst {count}|{x.plural}"
    not_next_to_several_landmark:
      one: "INTE intill minst 1|{x.name}"
      other: "INTE intill minst {count}|{x.plural}"
    or: "{first}|ELLER {last}"
    and: "{first}|OCH {last}"
    flanked: "mellan {x.a}|och {y.a}"
    not_flanked: "INTE mellan {x.a}|och {y.a}"
    between_two: "mellan två rutor|med {x.a}"
    not_between_two: "INTE mellan två rutor|med {x.a}"
    between_two_landmark: "mellan två|{x.plural}"
    not_between_two_landmark: "INTE mellan två|{x.plural}"
    in_clear_line: "i fri linje med|{x.a}"
    not_in_clear_line: "INTE i fri linje med|{x.a}"
    meeting: "där {count} terränger|möts"
    not_meeting: "INTE där {count} terränger|möts"
    large_area: {one: "i ett område med|minst 1 ruta", other: "i ett område med|minst {count} rutor"}
    not_large_area:
      {one: "INTE i ett område med|minst 1 ruta", other: "INTE i ett område med|minst {count} rutor"}
    small_area: {one: "i ett område med|högst 1 ruta", other: "i ett område med|högst {count} rutor"}
    not_small_area:
      {one: "INTE i ett område med|högst 1 ruta", other: "INTE i ett område med|högst {count} rutor"}

  meaning:
    in: "Skatten ligger någonstans {x.in}."
    not_in: "Skatten kan ligga var som helst utom {x.in}."
    in_landmark: "Skatten ligger på samma ruta som {x.a}."
    not_in_landmark: "Skatten kan ligga var som helst utom på samma ruta som {x.a}."
    near:
      one: "Skatten ligger alldeles intill {x.a}."
      2: "Skatten ligger 1 eller 2 steg från {x.a}."
      other: "Skatten ligger 1 till {count} steg från {x.a}."
    near_terrain:
      one: "Skatten ligger alldeles intill {x.a}, men inte {x.in}."
      2: "Skatten ligger 1 eller 2 steg från {x.a}, men inte {x.in}."
      other: "Skatten ligger 1 till {count} steg från {x.a}, men inte {x.in}."
    near_landmark:
      one: "Skatten ligger alldeles intill {x.a}, men inte på samma ruta."
      2: "Skatten ligger 1 eller 2 steg från {x.a}, men inte på samma ruta."
      other: "Skatten ligger 1 till {count} steg från {x.a}, men inte på samma ruta."
    not_near: "Skatten ligger minst {count} steg från {x.every}."
    not_near_terrain: "Skatten ligger antingen minst {count} steg från {x.every} eller {x.in}."
    not_near_landmark:
      "Skatten ligger antingen minst {count} steg från {x.every} eller på samma ruta som {x.a}."
    exactly: "{x.Nearest} ligger exakt {count} steg från skatten."
    between: "{x.Nearest} ligger {low} till {count} steg från skatten."
    not_between:
      "{x.Nearest} ligger antingen färre än {low} eller fler än {count} steg från skatten."
    far: "Skatten ligger {count} eller fler steg från {x.every}."
    not_far:
      one: "Skatten ligger alldeles intill {x.a}."
      other: "Skatten ligger högst {count} steg från {x.a}."
    not_far_terrain:
      one: "Skatten ligger {x.in} eller alldeles intill {x.a}."
      other: "Skatten ligger {x.in} eller högst {count} steg från {x.a}."
    not_far_landmark:
      one: "Skatten ligger på samma ruta som {x.a} eller alldeles intill."
      other: "Skatten ligger på samma ruta som {x.a} eller högst {count} steg därifrån."
    north: "Skatten ligger längre norrut (uppåt) än varje ruta som ligger {x.in}."
    not_north: "Någon ruta {x.in} ligger minst lika långt norrut (uppåt) som skatten."
    north_landmark: "Skatten ligger längre norrut (uppåt) än {x.every}."
    not_north_landmark:
      "Åtminstone {x.a} ligger minst lika långt norrut (uppåt) som skatten."
    south: "Skatten ligger längre söderut (nedåt) än varje ruta som ligger {x.in}."
    not_south: "Någon ruta {x.in} ligger minst lika långt söderut (nedåt) som skatten."
    south_landmark: "Skatten ligger längre söderut (nedåt) än {x.every}."
    not_south_landmark:
      "Åtminstone {x.a} ligger minst lika långt söderut (nedåt) som skatten."
    east: "Skatten ligger längre österut (åt höger) än varje ruta som ligger {x.in}."
    not_east: "Någon ruta {x.in} ligger minst lika långt österut (åt höger) som skatten."
    east_landmark: "Skatten ligger längre österut (åt höger) än {x.every}."
    not_east_landmark:
      "Åtminstone {x.a} ligger minst lika långt österut (åt höger) som skatten."
    west: "Skatten ligger längre västerut (åt vänster) än varje ruta som ligger {x.in}."
    not_west: "Någon ruta {x.in} ligger minst lika långt västerut (åt vänster) som skatten."
    west_landmark: "Skatten ligger längre västerut (åt vänster) än {x.every}."
    not_west_landmark:
      "Åtminstone {x.a} ligger minst lika långt västerut (åt vänster) som skatten."
    in_line: "En rak rad av rutor, hur lång som helst, leder från skatten till {x.a}."
    in_line_terrain:
      "En rak rad av rutor leder från skatten till {x.a}, men skatten ligger inte {x.in}."
    in_line_landmark:
      "En rak rad av rutor leder från skatten till {x.a}, men skatten ligger inte på samma ruta
      som {x.a}."
    not_in_line: "Ingen rak rad av rutor leder från skatten till {x.a}."
    not_in_line_terrain:
      "Ingen rak rad av rutor leder från skatten till {x.a}, eller också ligger skatten {x.in}."
    not_in_line_landmark:
      "Ingen rak rad av rutor leder från skatten till {x.a}, eller också ligger skatten på samma
      ruta som {x.a}."
    closer: "Från skatten är det färre steg till {x.nearest} än till {y.nearest}."
    not_closer: "Från skatten är det minst lika många steg till {x.nearest} som till {y.nearest}."
    next_to_several: "Minst {count} av de 6 rutorna runt skatten ligger {x.in}."
    next_to_several_terrain:
      "Minst {count} av de 6 rutorna runt skatten ligger {x.in}, men det gör inte skatten själv."
    next_to_several_landmark:
      "Minst {count} av de 6 rutorna runt skatten har {x.a}, men det har inte skattens egen ruta."
    not_next_to_several: "Färre än {count} av de 6 rutorna runt skatten ligger {x.in}."
    not_next_to_several_terrain:
      "Färre än {count} av de 6 rutorna runt skatten ligger {x.in}, eller också gör skatten
      själv det."
    not_next_to_several_landmark:
      "Färre än {count} av de 6 rutorna runt skatten har {x.a}, eller också har skattens egen
      ruta det."
    or: {2: "Det ena stämmer, eller båda: {parts}", other: "Minst ett av påståendena stämmer: {parts}"}
    and: {2: "Båda stämmer: {parts}", other: "Alla stämmer: {parts}"}
    part: "({number}) {sentence}"
    largest: "Det största området är det med flest rutor."
    smallest: "Det minsta området är det med minst antal rutor."
    flanked:
      "En rak rad av rutor genom skatten har {x.a} på ena sidan och {y.a} på den andra, hur långt
      bort som helst. Skattens egen ruta har ingetdera."
    not_flanked:
      "Ingen rak rad av rutor genom skatten har {x.a} på ena sidan och {y.a} på den andra, eller
      också har skattens egen ruta något av dem."
    between_two:
      "En rak rad av rutor genom skatten har {x.a} på båda sidor, hur långt bort som helst, men inte
      på skattens egen ruta."
    not_between_two:
      "Ingen rak rad av rutor genom skatten har {x.a} på båda sidor, eller också är skattens egen
      ruta en sådan plats."
    in_clear_line: "En fri, rak rad av rutor leder från skatten till {x.a}."
    in_clear_line_terrain:
      "En fri, rak rad av rutor leder från skatten till {x.a}, men den ligger inte {x.in}."
    in_clear_line_landmark:
      "En fri, rak rad av rutor leder från skatten till {x.a}, men skattens egen ruta har inget sådant."
    not_in_clear_line: "Ingen fri, rak rad av rutor leder från skatten till {x.a}."
    not_in_clear_line_terrain:
      "Ingen fri, rak rad av rutor leder från skatten till {x.a}, eller också ligger den {x.in}."
    not_in_clear_line_landmark:
      "Ingen fri, rak rad av rutor leder från skatten till {x.a}, eller också har skattens egen ruta
      något sådant."
    blockers: "En linje är inte fri om den går över: {names}."
    meeting: "Skattens ruta och de 6 runt den visar minst {count} terränger. Havet räknas inte."
    not_meeting:
      "Skattens ruta och de 6 runt den visar färre än {count} terränger. Havet räknas inte."
    large_area: "Räkna rutorna i skattens område med samma terräng: de är minst {count}."
    not_large_area: "Räkna rutorna i skattens område med samma terräng: de är färre än {count}."
    small_area: "Räkna rutorna i skattens område med samma terräng: de är högst {count}."
    not_small_area: "Räkna rutorna i skattens område med samma terräng: de är fler än {count}."
