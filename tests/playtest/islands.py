"""Boards with a fault that a playtest must name, and finding what it says of one."""

WITH_ISLET = """\
map: |
  . . . J J . . . . . . .
   . J J J R B . . B B . .
  B S S M R J B B J J . .
   B S M M M J J L J S . .
  . B L L M S S L M S . .
   B J L R S S M M M . . .
  . J J R B B S R S . . .
   . J R B . . B R B . . B
"""


def answer(document, topic):
    return next(entry for entry in document["summary"] if entry["topic"] == topic)
