# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
forms:
  in: "{preposition} {name}"
  dative_plural: "{plural}"
  from: "von {a_dative}"
  at: "an {a_dative}"
  largest_in: "{preposition} größten {name}"
  smallest_in: "{preposition} kleinsten {name}"
  largest_from_nearest: "{largest_from}"
  smallest_from_nearest: "{smallest_from}"
  largest_from_every: "{largest_from}"
  smallest_from_every: "{smallest_from}"
  # Masculine and neuter share the dative.
  preposition: im
  a_dative: "einem {name}"
  the_dative: "dem {name}"
  from_nearest: "vom nächsten {name}"
  from_every: "von jedem {name}"
  largest: "dem größten {name}"
  smallest: "dem kleinsten {name}"
  largest_from: "vom größten {name}"
  smallest_from: "vom kleinsten {name}"
  largest_at: "am größten {name}"
  smallest_at: "am kleinsten {name}"
articles:
  der: {a: "ein {name}", the: "der {name}", a_accusative: "einen {name}", the_accusative: "den {name}"}
  das: {a: "ein {name}", the: "das {name}", a_accusative: "{a}", the_accusative: "{the}"}
  die:
    a: "eine {name}"
    the: "die {name}"
    a_accusative: "{a}"
    the_accusative: "{the}"
    preposition: in der
    a_dative: "einer {name}"
    the_dative: "der {name}"
    from_nearest: "von der nächsten {name}"
    from_every: "von jeder {name}"
    largest: "der größten {name}"
    smallest: "der kleinsten {name}"
    largest_from: "von {largest}"
    smallest_from: "von {smallest}"
    largest_at: "an {largest}"
    smallest_at: "an {smallest}"
  region:
    a: "{the}"
    a_dative: "{the_dative}"
    a_accusative: "{the_accusative}"
    from_nearest: "{from}"
    from_every: "{from}"
  untranslated:
    a: "„{name}“"
    the: "{a}"
    plural: "{a}"
    a_accusative: "{a}"
    the_accusative: "{a}"
    a_dative: "{a}"
    the_dative: "{a}"
    in: "in {a}"
    from_nearest: "vom nächsten Feld mit {a}"
    from_every: "von jedem Feld mit {a}"
    largest: "dem größten Gebiet {a}"
    smallest: "dem kleinsten Gebiet {a}"
    largest_in: "im größten Gebiet {a}"
    smallest_in: "im kleinsten Gebiet {a}"
    largest_from: "vom größten Gebiet {a}"
    smallest_from: "vom kleinsten Gebiet {a}"
    largest_at: "am größten Gebiet {a}"
    smallest_at: "am kleinsten Gebiet {a}"
names:
  ocean:
    {article: das, name: Meer, plural: Meere, a_dative: dem Meer, from: vom Meer, at: am Meer,
     from_nearest: vom Meer, from_every: vom Meer}
  # "am Strand" could also mean beside it.
  beach:
    {article: der, name: Strand, plural: Strände, dative_plural: Stränden, preposition: auf dem}
  jungle: {article: der, name: Dschungel, plural: Dschungel, dative_plural: Dschungeln}
  lake: {article: der, name: See, plural: Seen, in: in einem See}
  mountain: {article: das, name: Gebirge, plural: Gebirge, dative_plural: Gebirgen}
  river: {article: der, name: Fluss, plural: Flüsse, dative_plural: Flüssen, in: in einem Fluss}
  scrubland:
    {article: das, name: Buschland, plural: Buschländer, dative_plural: Buschländern,
     a_dative: Buschland}
  hut: {article: die, name: Hütte, plural: Hütten}
  palm: {article: die, name: Palme, plural: Palmen}
  statue: {article: die, name: Statue, plural: Statuen}
