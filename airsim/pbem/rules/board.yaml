mat:
  title: The mat
  status: printed
  source: edge
  text: Games are flown over a mat {width} by {depth}. Its hexes have no effect on play.
  terms: [table size, 6 x 4, six by four feet, hexes, playing area]
  figures:
    width: {value: 182.9, unit: cm, range: [80, 500]}
    depth: {value: 121.9, unit: cm, range: [80, 500]}

accidental-exit:
  title: Straying off the mat
  status: interpreted
  source: edge
  text: >-
    If you sent orders and they take you over the edge, the umpire sets you down where you crossed
    it, facing straight in. A plane whose player sent nothing is eliminated instead, and is nobody's kill.
  reason: >-
    One sentence puts strays back and another eliminates absentees, and neither gives a facing. This
    reading keeps both.
  terms: [off the table, flew off, board edge, put back, out of bounds]

deliberate-exit:
  title: Leaving on purpose
  status: printed
  source: edge
  text: A plane that flies off the mat on purpose is eliminated.
  ruling: Say in your order that you are leaving. That holds for the one turn.
  reason: The umpire cannot see what you meant, so we ask you to say it.
  terms: [run away, go home, disengage, leave the table, retreat]

winner:
  title: Who wins a game
  status: stand-in
  source: play
  text: A game ends when one side has nothing in the air, or when the umpire calls time. The side with more planes still flying wins.
  reason: The house rules count kills and medals, but never say when a game is over.
  terms: [victory, game end, last turn, draw]
