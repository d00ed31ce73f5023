format: tobago-words/1
language: en
sentences:
  # What a card says in large letters; | is where it starts a new line. x and y are its targets.
  # A key that ends in _terrain or _landmark is used for that sort of target, and the bare key
  # for the rest.
  heading:
    in: "{x.in}"
    not_in: "NOT|{x.in}"
    in_landmark: "on {x.a} space"
    not_in_landmark: "NOT|on {x.a} space"
    next_to: "next to|{x.a}"
    not_next_to: "NOT next to|{x.a}"
    in_sight_of: "in sight of|{x.a}"
    not_in_sight_of: "NOT in sight of|{x.a}"
    within: {one: "within 1 step of|{x.a}", other: "within {count} steps of|{x.a}"}
    not_within: {one: "NOT within 1 step of|{x.a}", other: "NOT within {count} steps of|{x.a}"}
    exactly:
      one: "exactly 1 step from|{x.nearest}"
      other: "exactly {count} steps from|{x.nearest}"
    not_exactly:
      one: "NOT exactly 1 step from|{x.nearest}"
      other: "NOT exactly {count} steps from|{x.nearest}"
    between: "{low} to {count} steps from|{x.nearest}"
    not_between: "NOT {low} to {count} steps from|{x.nearest}"
    at_least:
      one: "at least 1 step from|{x.every}"
      other: "at least {count} steps from|{x.every}"
    not_at_least:
      one: "NOT at least 1 step from|{x.nearest}"
      other: "NOT at least {count} steps from|{x.nearest}"
    north: "north of|{x.every}"
    not_north: "NOT north of|{x.every}"
    south: "south of|{x.every}"
    not_south: "NOT south of|{x.every}"
    east: "east of|{x.every}"
    not_east: "NOT east of|{x.every}"
    west: "west of|{x.every}"
    not_west: "NOT west of|{x.every}"
    in_line: "in line with|{x.a}"
    not_in_line: "NOT in line with|{x.a}"
    closer: "closer to {x.a}|than to {y.a}"
    not_closer: "NOT closer to {x.a}|than to {y.a}"
    next_to_several:
      one: "next to at least 1|{x.space}"
      other: "next to at least {count}|{x.spaces}"
    not_next_to_several:
      one: "NOT next to at least 1|{x.space}"
      other: "NOT next to at least {count}|{x.spaces}"
    next_to_several_landmark:
      one: "next to at least 1|{x.name}"
      other: "next to at least {count}|{x.plural}"
    not_next_to_several_landmark:
      one: "NOT next to at least 1|{x.name}"
      other: "NOT next to at least {count}|{x.plural}"
    or: "{first}|OR {last}"
    and: "{first}|AND {last}"
    flanked: "between {x.a}|and {y.a}"
    not_flanked: "NOT between {x.a}|and {y.a}"
    between_two: "between two|{x.spaces}"
    not_between_two: "NOT between two|{x.spaces}"
    between_two_landmark: "between two|{x.plural}"
    not_between_two_landmark: "NOT between two|{x.plural}"
    in_clear_line: "in clear line with|{x.a}"
    not_in_clear_line: "NOT in clear line with|{x.a}"
    meeting: "where {count} terrains|meet"
    not_meeting: "NOT where {count} terrains|meet"
    large_area: {one: "in an area of|at least 1 space", other: "in an area of|at least {count} spaces"}
    not_large_area:
      {one: "NOT in an area of|at least 1 space", other: "NOT in an area of|at least {count} spaces"}
    small_area: {one: "in an area of|at most 1 space", other: "in an area of|at most {count} spaces"}
    not_small_area:
      {one: "NOT in an area of|at most 1 space", other: "NOT in an area of|at most {count} spaces"}

  # The card's small print. The forms that count steps share near, exactly, between and far.
  meaning:
    in: "The treasure is somewhere {x.in}."
    not_in: "The treasure can be anywhere except {x.in}."
    in_landmark: "The treasure is on the same space as {x.a}."
    not_in_landmark: "The treasure can be anywhere except on the same space as {x.a}."
    near:
      one: "The treasure is right beside {x.a}."
      2: "The treasure is 1 or 2 steps from {x.a}."
      other: "The treasure is 1 to {count} steps from {x.a}."
    near_terrain:
      one: "The treasure is right beside {x.a}, but not {x.in}."
      2: "The treasure is 1 or 2 steps from {x.a}, but not {x.in}."
      other: "The treasure is 1 to {count} steps from {x.a}, but not {x.in}."
    near_landmark:
      one: "The treasure is right beside {x.a}, but not on the same space as one."
      2: "The treasure is 1 or 2 steps from {x.a}, but not on the same space as one."
      other: "The treasure is 1 to {count} steps from {x.a}, but not on the same space as one."
    not_near: "The treasure is at least {count} steps from {x.every}."
    not_near_terrain: "The treasure is at least {count} steps from {x.every}, or else {x.in}."
    not_near_landmark:
      "The treasure is at least {count} steps from {x.every}, or else on the same space as one."
    exactly: "{x.Nearest} is exactly {count} steps from the treasure."
    between: "{x.Nearest} is {low} to {count} steps from the treasure."
    not_between:
      "{x.Nearest} is either less than {low} or more than {count} steps from the treasure."
    far: "The treasure is {count} or more steps from {x.every}."
    not_far:
      one: "The treasure is right beside {x.a}."
      other: "The treasure is at most {count} steps from {x.a}."
    not_far_terrain:
      one: "The treasure is {x.in} or right beside {x.a}."
      other: "The treasure is {x.in} or at most {count} steps from {x.a}."
    not_far_landmark:
      one: "The treasure is on the same space as {x.a}, or right beside one."
      other: "The treasure is on the same space as {x.a}, or at most {count} steps from one."
    north: "The treasure is further north (up the map) than every {x.space}."
    not_north:
      "At least one {x.space} is as far north (up the map) as the treasure, or further."
    north_landmark: "The treasure is further north (up the map) than {x.every}."
    not_north_landmark:
      "At least one {x.name} is as far north (up the map) as the treasure, or further."
    south: "The treasure is further south (down the map) than every {x.space}."
    not_south:
      "At least one {x.space} is as far south (down the map) as the treasure, or further."
    south_landmark: "The treasure is further south (down the map) than {x.every}."
    not_south_landmark:
      "At least one {x.name} is as far south (down the map) as the treasure, or further."
    east: "The treasure is further east (to the right) than every {x.space}."
    not_east:
      "At least one {x.space} is as far east (to the right) as the treasure, or further."
    east_landmark: "The treasure is further east (to the right) than {x.every}."
    not_east_landmark:
      "At least one {x.name} is as far east (to the right) as the treasure, or further."
    west: "The treasure is further west (to the left) than every {x.space}."
    not_west:
      "At least one {x.space} is as far west (to the left) as the treasure, or further."
    west_landmark: "The treasure is further west (to the left) than {x.every}."
    not_west_landmark:
      "At least one {x.name} is as far west (to the left) as the treasure, or further."
    in_line: "A straight line of hexes, of any length, leads from the treasure to {x.a}."
    in_line_terrain:
      "A straight line of hexes leads from the treasure to {x.a}, but the treasure is not {x.in}."
    in_line_landmark:
      "A straight line of hexes leads from the treasure to {x.a}, but the treasure is not on the
      same space as one."
    not_in_line: "No straight line of hexes leads from the treasure to {x.a}."
    not_in_line_terrain:
      "No straight line of hexes leads from the treasure to {x.a}, or else the treasure is {x.in}."
    not_in_line_landmark:
      "No straight line of hexes leads from the treasure to {x.a}, or else the treasure is on the
      same space as one."
    closer: "From the treasure, it is fewer steps to {x.nearest} than to {y.nearest}."
    not_closer: "From the treasure, it is as many steps to {x.nearest} as to {y.nearest}, or more."
    next_to_several: "At least {count} of the 6 hexes around the treasure are {x.in}."
    next_to_several_terrain:
      "At least {count} of the 6 hexes around the treasure are {x.in}, but the treasure is not."
    next_to_several_landmark:
      "At least {count} of the 6 hexes around the treasure have {x.a}, but its own has none."
    not_next_to_several: "Fewer than {count} of the 6 hexes around the treasure are {x.in}."
    not_next_to_several_terrain:
      "Fewer than {count} of the 6 hexes around the treasure are {x.in}, or else the treasure
      itself is."
    not_next_to_several_landmark:
      "Fewer than {count} of the 6 hexes around the treasure have {x.a}, or else its own has one."
    or: {2: "One of these is true, or both: {parts}", other: "At least one of these is true: {parts}"}
    and: {2: "Both of these are true: {parts}", other: "All of these are true: {parts}"}
    part: "({number}) {sentence}"
    largest: "The largest area is the one with the most spaces."
    smallest: "The smallest area is the one with the fewest spaces."
    flanked:
      "One straight line of hexes through the treasure has {x.a} on one side and {y.a} on the other,
      however far. Its own space has neither."
    not_flanked:
      "No straight line of hexes through the treasure has {x.a} on one side and {y.a} on the other,
      or else its own space has one of them."
    between_two:
      "One straight line of hexes through the treasure has {x.a} on both sides, however far, but not
      on its own space."
    not_between_two:
      "No straight line of hexes through the treasure has {x.a} on both sides, or else its own space
      is such a place too."
    in_clear_line: "A clear, straight line of hexes leads from the treasure to {x.a}."
    in_clear_line_terrain:
      "A clear, straight line of hexes leads from the treasure to {x.a}, but it is not {x.in}."
    in_clear_line_landmark:
      "A clear, straight line of hexes leads from the treasure to {x.a}, but its own space has none."
    not_in_clear_line: "No clear, straight line of hexes leads from the treasure to {x.a}."
    not_in_clear_line_terrain:
      "No clear, straight line of hexes leads from the treasure to {x.a}, or else it is {x.in}."
    not_in_clear_line_landmark:
      "No clear, straight line of hexes leads from the treasure to {x.a}, or else its own space has one."
    blockers: "A line is not clear if it passes over: {names}."
    meeting:
      "The treasure's space and the 6 around it show {count} or more terrains. The ocean is not one."
    not_meeting:
      "The treasure's space and the 6 around it show fewer than {count} terrains. The ocean is not one."
    large_area: "Count the spaces of the treasure's patch of one terrain: there are {count} or more."
    not_large_area:
      "Count the spaces of the treasure's patch of one terrain: there are fewer than {count}."
    small_area: "Count the spaces of the treasure's patch of one terrain: there are {count} or fewer."
    not_small_area:
      "Count the spaces of the treasure's patch of one terrain: there are more than {count}."
