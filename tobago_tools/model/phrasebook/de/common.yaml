# Model-made translation: no native speaker has checked it.
format: tobago-words/1
language: de
sentences:
  common:
    and: "{first} und {last}"
    or: "{first} oder {last}"
    comma: ", "
    landmarks: {one: "1 {kind.name}", other: "{count} {kind.plural}"}
    by: "Von {author}"
    version: "Version {version}"
    cards_credit: "Die Hinweiskarten: {credit}"
