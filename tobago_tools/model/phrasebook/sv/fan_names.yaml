# Model-made translation: no native speaker has checked it.
# Terrains and landmarks that expansions often add.
format: tobago-words/1
language: sv
names:
  bay: {article: en, name: vik, the: viken, plural: vikar}
  beacon: {article: en, name: vårdkase, the: vårdkasen, plural: vårdkasar}
  bluff: {article: en, name: brant, the: branten, plural: branter, preposition: på}
  boat: {article: en, name: båt, the: båten, plural: båtar}
  bog: {article: en, name: mosse, the: mossen, plural: mossar, preposition: på}
  camp: {article: ett, name: läger, the: lägret, plural: läger}
  castle: {article: en, name: borg, the: borgen, plural: borgar}
  cave: {article: en, name: grotta, the: grottan, plural: grottor}
  cliff: {article: en, name: klippa, the: klippan, plural: klippor, preposition: på}
  coral: {article: ett, name: korallrev, the: korallrevet, plural: korallrev, preposition: på}
  crag: {article: en, name: bergknalle, the: bergknallen, plural: bergknallar, preposition: på}
  crater: {article: en, name: krater, the: kratern, plural: kratrar}
  desert: {article: en, name: öken, the: öknen, plural: öknar}
  dune: {article: en, name: sanddyn, the: sanddynen, plural: sanddyner, preposition: på}
  fen: {article: en, name: myr, the: myren, plural: myrar, preposition: på}
  field: {article: en, name: åker, the: åkern, plural: åkrar, preposition: på}
  fire: {article: en, name: eld, the: elden, plural: eldar}
  forest: {article: en, name: skog, the: skogen, plural: skogar}
  fort: {article: ett, name: fort, the: fortet, plural: fort}
  fountain: {article: en, name: fontän, the: fontänen, plural: fontäner}
  garden: {article: en, name: trädgård, the: trädgården, plural: trädgårdar}
  glacier: {article: en, name: glaciär, the: glaciären, plural: glaciärer, preposition: på}
  grotto: {article: en, name: håla, the: hålan, plural: hålor}
  harbour: {article: en, name: hamn, the: hamnen, plural: hamnar}
  hill: {article: en, name: kulle, the: kullen, plural: kullar, preposition: på}
  ice: {article: ett, name: isfält, the: isfältet, plural: isfält, preposition: på}
  lagoon: {article: en, name: lagun, the: lagunen, plural: laguner}
  jetty: {article: en, name: brygga, the: bryggan, plural: bryggor}
  lava: {article: ett, name: lavafält, the: lavafältet, plural: lavafält, preposition: på}
  lighthouse: {article: en, name: fyr, the: fyren, plural: fyrar}
  mangrove: {article: en, name: mangroveskog, the: mangroveskogen, plural: mangroveskogar}
  marsh: {article: ett, name: kärr, the: kärret, plural: kärr}
  meadow: {article: en, name: äng, the: ängen, plural: ängar, preposition: på}
  mine: {article: en, name: gruva, the: gruvan, plural: gruvor}
  moor: {article: en, name: hed, the: heden, plural: hedar, preposition: på}
  oasis: {article: en, name: oas, the: oasen, plural: oaser}
  reef: {article: ett, name: rev, the: revet, plural: rev, preposition: på}
  rock: {article: ett, name: klippblock, the: klippblocket, plural: klippblock, preposition: på}
  ruin: {article: en, name: ruin, the: ruinen, plural: ruiner}
  ship: {article: ett, name: skepp, the: skeppet, plural: skepp, preposition: på}
  shipwreck: {article: ett, name: skeppsvrak, the: skeppsvraket, plural: skeppsvrak}
  shoal: {article: en, name: sandbank, the: sandbanken, plural: sandbankar, preposition: på}
  shrine: {article: en, name: helgedom, the: helgedomen, plural: helgedomar}
  snow: {article: ett, name: snöfält, the: snöfältet, plural: snöfält, preposition: på}
  spring: {article: en, name: källa, the: källan, plural: källor}
  swamp: {article: ett, name: träsk, the: träsket, plural: träsk}
  temple: {article: ett, name: tempel, the: templet, plural: tempel}
  tent: {article: ett, name: tält, the: tältet, plural: tält}
  totem: {article: en, name: totempåle, the: totempålen, plural: totempålar, preposition: på}
  tower: {article: ett, name: torn, the: tornet, plural: torn}
  village: {article: en, name: by, the: byn, plural: byar}
  volcano: {article: en, name: vulkan, the: vulkanen, plural: vulkaner, preposition: på}
  watchtower: {article: ett, name: vakttorn, the: vakttornet, plural: vakttorn}
  waterfall: {article: ett, name: vattenfall, the: vattenfallet, plural: vattenfall}
  well: {article: en, name: brunn, the: brunnen, plural: brunnar}
  wreck: {article: ett, name: vrak, the: vraket, plural: vrak}
