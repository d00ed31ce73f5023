format: tobago-words/1
language: en
sentences:
  common:
    and: "{first} and {last}"
    or: "{first} or {last}"
    comma: ", "
    landmarks: {one: "1 {kind.name}", other: "{count} {kind.plural}"}
    by: "By {author}"
    version: "Version {version}"
    cards_credit: "The clue cards: {credit}"
