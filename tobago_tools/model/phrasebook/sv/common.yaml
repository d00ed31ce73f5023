# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: sv
sentences:
  common:
    and: "{first} och {last}"
    or: "{first} eller {last}"
    comma: ", "
    landmarks: {one: "1 {kind.name}", other: "{count} {kind.plural}"}
    by: "Av {author}"
    version: "Version {version}"
    cards_credit: "Ledtrådskorten: {credit}"
