format: tobago-deck/1
name: wreckers
extends: standard
cards:
  # The reef and the volcano
  - in reef
  - not in reef
  - next to at least 2 reef
  - in reef or in beach
  - next to volcano
  - 2 to 3 from volcano
  - north of volcano
  - south of volcano
  - east of volcano
  - west of volcano
  - closer to volcano than ocean
  # The lighthouse and the wrecks
  - in sight of lighthouse
  - in line with lighthouse
  - not in line with lighthouse
  - exactly 3 from lighthouse
  - closer to wreck than lighthouse
  - in sight of wreck
  - at least 4 from wreck
  # The rest of the island
  - in smallest lake
  - in jungle and not next to ocean
