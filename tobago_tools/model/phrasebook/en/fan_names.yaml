# Terrains and landmarks that expansions often add.
format: tobago-words/1
language: en
names:
  bluff: {name: bluff, preposition: "on"}
  cliff: {name: cliff, preposition: "on"}
  coral: {article: none, name: coral, preposition: "on"}
  crag: {name: crag, preposition: "on"}
  dune: {name: dune, preposition: "on"}
  glacier: {name: glacier, preposition: "on"}
  hill: {name: hill, preposition: "on"}
  ice: {article: none, name: ice, preposition: "on"}
  lava: {article: none, name: lava, preposition: "on"}
  moor: {name: moor, preposition: "on"}
  oasis: {name: oasis, plural: oases}
  reef: {name: reef, preposition: "on"}
  rock: {name: rock, preposition: "on"}
  shoal: {name: shoal, preposition: "on"}
  snow: {article: none, name: snow}
  volcano: {name: volcano, plural: volcanoes, preposition: "on"}
