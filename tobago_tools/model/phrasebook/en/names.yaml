format: tobago-words/1
language: en
forms:
  the: "the {name}"
  preposition: in
  in: "{preposition} {the}"
  nearest: "the nearest {name}"
  every: "every {name}"
  area: "{name}"
  space: "{name} space"
  spaces: "{name} spaces"
  largest: "the largest {area}"
  smallest: "the smallest {area}"
  largest_in: "{preposition} {largest}"
  smallest_in: "{preposition} {smallest}"
  largest_space: "space of {largest}"
  smallest_space: "space of {smallest}"
  largest_spaces: "spaces of {largest}"
  smallest_spaces: "spaces of {smallest}"
articles:
  a: {a: "a {name}"}
  an: {a: "an {name}"}
  none: {a: "{name}", every: "all {name}", area: "{name} area"}
  # Laid over the forms of each region of a board, since there is only one of it.
  region:
    {a: "{the}", nearest: "{the}", every: "{the}", space: "hex of {the}", spaces: "hexes of {the}"}
names:
  ocean:
    {name: ocean, a: the ocean, nearest: the ocean, every: the ocean, space: ocean hex,
     spaces: ocean hexes}
  beach: {name: beach, preposition: "on"}
  lake: {name: lake, in: in a lake}
  mountain: {name: mountain, in: in the mountains, area: mountain range}
  river: {name: river, in: in a river}
  scrubland: {article: none, name: scrubland}
