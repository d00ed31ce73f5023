format: tobago-words/1
language: en
sentences:
  # The page on which puzzles are solved. It also uses the topics booklet and lesson.
  solving:
    needs_script: This page needs JavaScript. Open it in a browser, not in a preview.
    unsaved: This browser lets the page keep nothing, so your marks last only until you close or reload it.
    choose: Choose a puzzle
    previous: Previous puzzle
    next: Next puzzle
    island: The island
    task: Find the treasure! It lies on the one space where every clue is true. Cross out the others, then press Dig!
    lies_task: Find the treasure, and then what is a lie! Dot the spaces that each clue rules out. More dots than lies make a cross. Then press Dig!
    left: {one: 1 space is left., other: "{count} spaces are left."}
    done: "Done with “{clue}”"
    cross: Cross
    dot: Dot
    rub: Erase
    pick: Answer
    move: Move
    undo: Undo
    smaller: Zoom out
    larger: Zoom in
    crossed: crossed out
    dots: {one: 1 dot, other: "{count} dots"}
    hint: Give me a hint
    step: Do a clue for me
    stepped:
      one: "“{clue}” is now marked on the island. 1 space is left."
      other: "“{clue}” is now marked on the island. {count} spaces are left."
    invert: Invert the crosses
    restart: Start again
    which_lies: {one: "Which clue is the lie?", other: "Which {count} clues are the lies?"}
    dig: Dig!
    pick_first: Choose a space first, from the list or with Answer under the island.
    crossed_out: "You have crossed out {space}. Take its cross away first, or choose another space."
    wrong: "Nothing at {space}, but keep going: “{clue}” does not fit there. {meaning}"
    all_true: "Nothing at {space}, but keep going: every clue is true there. {rule}"
    wrong_count:
      one: "Nothing at {space}, but keep going: only {clues} is false there. {rule}"
      other: "Nothing at {space}, but keep going: {count} clues are false there, {clues}. {rule}"
    no_lie: "{space} is the right space! But “{clue}” is true there, so it is no lie."
    name_lies:
      one: "{space} is the right space! Now tick the clue that is the lie: it is false there."
      other: "{space} is the right space! Now tick all {count} lies: they are false there."
    solved: "You found the treasure at {space}!"
    accuse: {one: "That is the lie!", other: "Those are the lies!"}
    all_found: {2: "You found both treasures!", other: "You found all {count} treasures!"}
    hints_taken: {0: "And without a single hint.", one: "You took just 1 hint.", other: "You took {count} hints."}
    hooray: Hooray!
    how: How to use this page
    pointing: >-
      Tap a space to mark it, or drag across many. With Cross, tap a cross to take it away. To move
      the island, use two fingers or Move. If a clue leaves only a few spaces, cross out those and
      invert the crosses. Tick the clues that you are done with.
    keys: >-
      On the island, the arrow keys move, and mark too while you hold Shift. Space marks, X crosses
      out, the full stop adds a dot, and Enter chooses your answer. Plus and minus zoom. Ctrl+Z undoes.
