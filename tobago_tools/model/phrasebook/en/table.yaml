format: tobago-words/1
language: en
sentences:
  table:
    turn:
      0: "Set-up"
      other: "Turn {count}"
    player: "Player {player}"
    map:
      0: "{colour} map: empty"
      one: "{colour} map: treasure on {space}"
      other: "{colour} map: {count} sites"
    gold: "{count} gold"
    amulets:
      one: "1 amulet"
      other: "{count} amulets"
    roses:
      one: "1 rose"
      other: "{count} roses"
    treasure_left:
      one: "1 treasure card left"
      other: "{count} treasure cards left"
    treasure: "The {colour} treasure is shared"
    order: "Offered in this order:"
    curse: "curse"
    maps: "Treasure maps"
    players: "Players"
    log: "What has happened"
    key: "What the marks mean"
    zoom_in: Zoom in
    zoom_out: Zoom out
    key_car: "a player's car"
    key_route: "the way it just drove"
    key_site: "a site of the {colour} map"
    key_located: "a map's last site: the treasure"
    key_dug: "a treasure being raised"
    key_amulet: "an amulet"
    key_rose: "a player's compass rose"
    key_light: "a site of the map that you clicked"
  replay:
    title: "A game on {island}"
    untitled: "A game on an island"
    rules: "Rules: {rules}"
    needs_script: "Stepping through the game needs JavaScript."
    steps: "Steps"
    first: "Start"
    turn_back: "« Turn"
    back: "‹ Back"
    play: "Play"
    pause: "Pause"
    next: "Next ›"
    turn_next: "Turn »"
    last: "End"
    winner: "winner"
    island: "The island. When it is zoomed in, the arrow keys move about it."
    keys: "← and → step, Page Up and Page Down jump a turn, and Space plays. Choose a map to light its sites."
    home_key: "Home"
    page_up_key: "Page Up"
    space_key: "Space"
    page_down_key: "Page Down"
    end_key: "End"
