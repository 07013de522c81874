front-arc:
  title: The front arc
  status: base-game
  source: boxed
  text: >-
    Forward guns cover {spread}, fanning out from the peg through the two front corners of the base.
    Some part of the target's base must be inside.
  terms: [arc of fire, field of fire, can I shoot, cone, out of arc]
  figures:
    spread: {value: 67, unit: degree}

range:
  title: Short and long range
  status: base-game
  source: boxed
  text: >-
    Measure from your peg to the target's base, staying in arc. Within {short} the target draws
    {short_cards}; out to {long} it draws {long_cards}. Any further is a miss.
  terms: [how many cards, close range, distance, out of range, shooting]
  figures:
    short: {value: 0.5, unit: ruler}
    long: {value: 1, unit: ruler}
    short_cards: {value: 2, unit: damage card, range: [1, 4]}
    long_cards: {value: 1, unit: damage card, range: [1, 4]}

overlap:
  title: Overlapping bases
  status: base-game
  source: boxed
  text: >-
    Two planes whose bases overlap have not collided, but neither can fire on the other. Both may
    still trade shots with anyone else.
  terms: [collision, on top of each other, touching, stacked]
