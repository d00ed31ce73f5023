format: tobago-words/1
language: en
sentences:
  print:
    island: Island
    sheet: "{name}, sheet {number} of {total}. At 100%, a hex is {mm} mm wide."
    size:
      one: "The board fits on one sheet, and measures {width} × {height} cm."
      other: "{count} sheets make a board of {width} × {height} cm."
    gluing: >-
      Cut out each sheet along the edge of its picture. Sheets overlap by {mm} mm: in the order of
      their numbers, glue each one over its neighbours so that it just hides their dashed lines.
    measuring: A hex is printed {mm} mm wide, from flat side to flat side.
    ruler: 'Print at 100%, not "fit to page": this line must be 100 mm long.'
    sections: Sections
    side: "Section {number}, side {side}"
    pieces: Each side becomes a piece of its own, cut along its outline once it is glued.
    laying_out: >-
      Lay one side of section 1 as it is drawn. Turn a side of one other section a third of a turn
      clockwise, and a side of the last two thirds. The three marked pivots touch: seen from the
      first, the second and the third lie {fits}.
    towards_e: "E"
    towards_se: "SE"
    towards_sw: "SW"
    towards_w: "W"
    towards_nw: "NW"
    towards_ne: "NE"
