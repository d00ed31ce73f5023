format: tobago-words/1
language: en
sentences:
  legend:
    blocked: "{terrain.name} (blocked)"
    statue: statue, and the way it faces
    sites: {one: 1 site, other: "{count} sites"}
    copies: "{count} copies"
    facing: "{space} facing {direction}"
    island: {one: "{name}: 1 space", other: "{name}: {count} spaces"}
    deck: {one: "{name}: 1 card", other: "{name}: {count} cards"}
    unnamed_deck: Deck
    slow: "{name} ({count} legs)"
    blocks_view: "{name} (blocks the view)"
    ferry: "{name} (ferry)"
  booklet:
    title: Treasure puzzles
    island_title: "Treasures of {island}"
    puzzles: {one: 1 puzzle, other: "{count} puzzles"}
    task: >-
      A treasure is buried on one space of the island, and every clue about it is true. Cross out
      the spaces that a clue rules out until one is left. Each space has its name at its foot.
      Hints and answers are at the back.
    puzzle: "Puzzle {number}"
    continued: "Puzzle {number}, continued"
    easy: easy
    medium: medium
    hard: hard
    more: More clues follow
    blank: The treasure is at
    numbered: "Puzzle {number}: {text}"
    hints: Hints
    first_hints: A nudge
    second_hints: Still stuck?
    last_hints: Almost the answer
    hint_start:
      one: "Start with “{clue}”. It leaves only 1 space."
      other: "Start with “{clue}”. It leaves {count} spaces."
    hint_few: "The treasure is at {spaces}."
    hint_terrain: "The treasure is {place}."
    lies_task: >-
      But a puzzle may say that it holds lies. Then exactly so many of its clues are false. Put a dot on each
      space that a clue rules out, and cross a space out only when it has more dots than there are lies.
    lies: {one: Exactly one clue is a lie!, other: "Exactly {count} clues are lies!"}
    hint_clash: "These clues cannot all be true: {clues}."
    hint_lie: "“{clue}” is a lie."
    quoted: "“{clue}”"
    the_lies: {one: "The lie: {clues}", other: "The lies: {clues}"}
    hint_row: "The treasure is in row {row}."
    answers: Answers
    spaces_left: "Spaces left: {counts}"
  # Each lesson stands beside one fixed example, which its sentence may speak of.
  lesson:
    heading: How to read the clues
    marks: >-
      A chest shows where the treasure may be, and a red cross where it is not. A number counts
      steps from hex to hex. The small maps have a chest on every space that fits the clue.
    or_sign: OR
    and_sign: AND
    in: Any space of that terrain. Lakes and rivers are spaces like any other.
    next_to: One step away, but never on the hut itself, nor inside a terrain that the clue names.
    in_sight_of: One or two steps from the nearest hut, but never on it. Nothing blocks the view.
    not: A crossed-out chest turns a clue round. All the other spaces fit, here even the hut's own.
    largest: An area is a connected patch of one terrain. The crown means the one with most spaces.
    smallest: An area is a connected patch of one terrain. The mouse means the one with fewest spaces.
    ocean: The coast. The ocean is the water around the island; lakes and rivers do not count.
    blocked: >-
      Hexes inside a striped border are blocked, and no treasure lies there. Steps and lines pass
      over them as usual.
    within: From one step up to that many, but never on the hut itself.
    exactly: Count the shortest way to the nearest hut. It must be just this long, no more and no less.
    between: Count the shortest way to the nearest hut. Both numbers fit, and any between them.
    at_least: This many steps or more from every hut. The plus and the arrow mean “or further”.
    north: Higher up on the map than all the huts, however far to the side. The same row is not enough.
    south: Lower down on the map than all the huts, however far to the side. The same row is not enough.
    east: Further right than all the huts, in any row. Half a hex is enough; straight above or below is not.
    west: Further left than all the huts, in any row. Half a hex is enough; straight above or below is not.
    in_line: >-
      Leave the hut through one of its six sides and go straight on, as far as you like. Nothing
      blocks the line.
    closer: Count the steps to the nearest of each. The way to the first must be shorter; a tie does not fit.
    next_to_several: >-
      Look at the six hexes around a space. At least this many must be lake, on any sides. The
      space itself must not be.
    or: One part is enough. A space that fits both parts fits too.
    and: A space must fit every part.
    flanked: >-
      Look both ways along one of the three straight lines through a space. A hut must lie on one side
      and a palm on the other, however far.
    between_two: >-
      Look both ways along one of the three straight lines through a space. There must be one on each
      side, however far.
    in_clear_line: >-
      Leave the hut through one of its six sides and go straight on. A terrain that blocks the view,
      here the volcano, ends the line.
    meeting: >-
      Count the terrains of a space and the six hexes around it. There must be this many or more. The
      ocean is not a terrain.
    large_area: An area is a connected patch of one terrain. It must have this many spaces, or more.
    small_area: An area is a connected patch of one terrain. It must have this many spaces, or fewer.
    region: A place with a name lies inside its dashed border. It can hold land and ocean alike.
