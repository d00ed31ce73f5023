format: tobago-words/1
language: en
forms:
  the: "the {name}"
  preposition: in
  in: "{preposition} {the}"
  nearest: "the nearest {name}"
  every: "every {name}"
  area: "{name}"
  largest: "the largest {area}"
  smallest: "the smallest {area}"
  largest_in: "{preposition} {largest}"
  smallest_in: "{preposition} {smallest}"
articles:
  a: {a: "a {name}"}
  an: {a: "an {name}"}
  none: {a: "{name}", every: "all {name}", area: "{name} area"}
names:
  ocean: {name: ocean, a: the ocean, nearest: the ocean, every: the ocean}
  beach: {name: beach, preposition: "on"}
  lake: {name: lake, in: in a lake}
  mountain: {name: mountain, in: in the mountains, area: mountain range}
  river: {name: river, in: in a river}
  scrubland: {article: none, name: scrubland}
