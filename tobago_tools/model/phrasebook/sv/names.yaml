# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
forms:
  preposition: i
  in: "{preposition} {the}"
  nearest: "närmaste {name}"
  every: "alla {plural}"
  largest_in: "{preposition} {largest}"
  smallest_in: "{preposition} {smallest}"
articles:
  en: {a: "en {name}", largest: "den största {the}", smallest: "den minsta {the}"}
  ett: {a: "ett {name}", largest: "det största {the}", smallest: "det minsta {the}"}
  region: {a: "{the}", nearest: "{the}", every: "{the}"}
  untranslated:
    a: "”{name}”"
    the: "”{name}”"
    plural: "”{name}”"
    nearest: "närmaste ”{name}”"
    largest: "största ”{name}”"
    smallest: "minsta ”{name}”"
names:
  ocean: {article: ett, name: hav, the: havet, plural: hav, a: havet, nearest: havet, every: havet}
  beach: {article: en, name: strand, the: stranden, plural: stränder, preposition: på}
  jungle: {article: en, name: djungel, the: djungeln, plural: djungler}
  lake: {article: en, name: sjö, the: sjön, plural: sjöar, in: i en sjö}
  mountain:
    {article: ett, name: berg, the: berget, plural: berg, in: i bergen,
     largest: det största bergsområdet, smallest: det minsta bergsområdet}
  river: {article: en, name: flod, the: floden, plural: floder, in: i en flod}
  scrubland:
    {article: en, name: buskmark, the: buskmarken, plural: buskmarker, a: buskmark,
     every: all buskmark}
  hut: {article: en, name: hydda, the: hyddan, plural: hyddor}
  palm: {article: en, name: palm, the: palmen, plural: palmer}
  statue: {article: en, name: staty, the: statyn, plural: statyer}
