format: tobago-board/1
name: {en: Tern Sound, sv: Tärnsundet, de: Seeschwalbensund}
story:
  en: >-
    The old ferryman hid his chest and never came back for it. His boat still crosses to the islet,
    and the marsh still swallows wheels.
  sv: >-
    Den gamle färjkarlen gömde sin kista och kom aldrig tillbaka efter den. Hans båt går ännu till
    holmen, och i kärret kör man ännu fast.
  de: >-
    Der alte Fährmann versteckte seine Truhe und holte sie nie ab. Sein Boot fährt noch zum Eiland,
    und in der Marsch bleiben noch immer die Räder stecken.
legend:
  K: {name: marsh, legs: 2}
  M: {name: mountain, blocks_view: true}
map: |
  . . . . B J J . . . . . . .
   . B B J J J M M . . . B J .
  . B S S L J M M S . . B J M
   B S L L L R J R B . . S L M
  . M J S K K R R . . . B S .
   M M J K K K S . . . . . . .
  . J L L K J S B . . B B . .
   . J R M M J J B B B S J . .
  . . R S M S L L J S S M . .
   . . B S S B R J J M M . . .
  . . . B B . R B . . . . . .
landmarks:
  jetty: {at: [I4, L3], coast: only, spacing: 3, ferry: true}
regions:
  bay: [I5:J5, H6:J6, I7:J7]
deck:
  name: ferryman
  extends: standard
  cards:
    - in marsh
    - next to marsh
    - not next to marsh
    - clue: next to bay
      title: {en: On the shore of the bay, sv: Vid vikens strand, de: Am Ufer der Bucht}
    - not in sight of bay
    - in clear line with bay
    - in sight of jetty
    - between marsh and mountain
    - between two lakes
    - where 4 terrains meet
    - in an area of at least 5
    - in an area of at most 3
rules:
  name: tern
  extends: standard
  most_players: 5
  treasures:
    ferryman's chest:
      {gold: 7, amulets: 1, safe: true,
       title: {en: Ferryman's chest, sv: Färjkarlens kista, de: Truhe des Fährmanns}}
