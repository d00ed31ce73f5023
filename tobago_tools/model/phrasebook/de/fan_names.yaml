# Model-made translation: no native speaker has checked it.
# Terrains and landmarks that expansions often add.
format: tobago-words/1
language: de
names:
  bay: {article: die, name: Bucht, plural: Buchten}
  beacon: {article: das, name: Leuchtfeuer, plural: Leuchtfeuer, dative_plural: Leuchtfeuern}
  bluff:
    {article: der, name: Steilhang, plural: Steilhänge, dative_plural: Steilhängen,
     preposition: auf dem}
  boat: {article: das, name: Boot, plural: Boote, dative_plural: Booten}
  bog: {article: das, name: Hochmoor, plural: Hochmoore, dative_plural: Hochmooren}
  camp: {article: das, name: Lager, plural: Lager, dative_plural: Lagern}
  castle: {article: die, name: Burg, plural: Burgen}
  cave: {article: die, name: Höhle, plural: Höhlen}
  cliff: {article: die, name: Klippe, plural: Klippen, preposition: auf der}
  coral:
    {article: das, name: Korallenriff, plural: Korallenriffe, dative_plural: Korallenriffen,
     preposition: auf dem}
  crag:
    {article: die, name: Felswand, plural: Felswände, dative_plural: Felswänden,
     preposition: in der}
  crater: {article: der, name: Krater, plural: Krater, dative_plural: Kratern}
  desert: {article: die, name: Wüste, plural: Wüsten}
  dune: {article: die, name: Düne, plural: Dünen, preposition: auf der}
  fen: {article: das, name: Niedermoor, plural: Niedermoore, dative_plural: Niedermooren}
  field: {article: der, name: Acker, plural: Äcker, dative_plural: Äckern, preposition: auf dem}
  fire: {article: das, name: Feuer, plural: Feuer, dative_plural: Feuern}
  forest: {article: der, name: Wald, plural: Wälder, dative_plural: Wäldern}
  fort: {article: die, name: Festung, plural: Festungen}
  fountain: {article: der, name: Springbrunnen, plural: Springbrunnen}
  garden: {article: der, name: Garten, plural: Gärten}
  glacier:
    {article: der, name: Gletscher, plural: Gletscher, dative_plural: Gletschern,
     preposition: auf dem}
  grotto: {article: die, name: Grotte, plural: Grotten}
  harbour: {article: der, name: Hafen, plural: Häfen}
  hill: {article: der, name: Hügel, plural: Hügel, dative_plural: Hügeln, preposition: auf dem}
  ice:
    {article: das, name: Eisfeld, plural: Eisfelder, dative_plural: Eisfeldern,
     preposition: auf dem}
  lagoon: {article: die, name: Lagune, plural: Lagunen}
  jetty: {article: der, name: Steg, plural: Stege, dative_plural: Stegen}
  lava:
    {article: das, name: Lavafeld, plural: Lavafelder, dative_plural: Lavafeldern,
     preposition: auf dem}
  lighthouse: {article: der, name: Leuchtturm, plural: Leuchttürme, dative_plural: Leuchttürmen}
  mangrove:
    {article: der, name: Mangrovenwald, plural: Mangrovenwälder, dative_plural: Mangrovenwäldern}
  marsh: {article: die, name: Marsch, plural: Marschen}
  meadow: {article: die, name: Wiese, plural: Wiesen, preposition: auf der}
  mine: {article: die, name: Mine, plural: Minen}
  moor: {article: das, name: Moor, plural: Moore, dative_plural: Mooren}
  oasis: {article: die, name: Oase, plural: Oasen}
  reef: {article: das, name: Riff, plural: Riffe, dative_plural: Riffen, preposition: auf dem}
  rock: {article: der, name: Felsen, plural: Felsen, preposition: auf dem}
  ruin: {article: die, name: Ruine, plural: Ruinen}
  ship: {article: das, name: Schiff, plural: Schiffe, dative_plural: Schiffen, preposition: auf dem}
  shipwreck: {article: das, name: Schiffswrack, plural: Schiffswracks}
  shoal:
    {article: die, name: Sandbank, plural: Sandbänke, dative_plural: Sandbänken,
     preposition: auf der}
  shrine: {article: der, name: Schrein, plural: Schreine, dative_plural: Schreinen}
  snow:
    {article: das, name: Schneefeld, plural: Schneefelder, dative_plural: Schneefeldern,
     preposition: auf dem}
  spring: {article: die, name: Quelle, plural: Quellen}
  swamp: {article: der, name: Sumpf, plural: Sümpfe, dative_plural: Sümpfen}
  temple: {article: der, name: Tempel, plural: Tempel, dative_plural: Tempeln}
  tent: {article: das, name: Zelt, plural: Zelte, dative_plural: Zelten}
  totem:
    {article: der, name: Totempfahl, plural: Totempfähle, dative_plural: Totempfählen,
     preposition: auf dem}
  tower: {article: der, name: Turm, plural: Türme, dative_plural: Türmen}
  village: {article: das, name: Dorf, plural: Dörfer, dative_plural: Dörfern}
  volcano:
    {article: der, name: Vulkan, plural: Vulkane, dative_plural: Vulkanen,
     preposition: auf dem}
  watchtower: {article: der, name: Wachturm, plural: Wachtürme, dative_plural: Wachtürmen}
  waterfall: {article: der, name: Wasserfall, plural: Wasserfälle, dative_plural: Wasserfällen}
  well: {article: der, name: Brunnen, plural: Brunnen}
  wreck: {article: das, name: Wrack, plural: Wracks}
