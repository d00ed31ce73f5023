# A pack's own names in German. Model-made.
format: tobago-words/1
extends: de
names:
  moon gate: {article: das, name: Mondtor, plural: Mondtore, dative_plural: Mondtoren}
  salt flat: {article: die, name: Salzebene, plural: Salzebenen, preposition: auf der}
