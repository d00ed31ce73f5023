# The standard cards, and seven more for an island with swamps, such as heron.
format: tobago-deck/1
name: swamp
extends: standard
cards:
  - in swamp
  - next to swamp
  - not in swamp
  - not next to swamp
  - in largest swamp
  - in sight of largest swamp
  - not in largest swamp
