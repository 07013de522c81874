planning:
  title: Planning a turn
  status: base-game
  source: boxed
  text: >-
    Lay one card face down for each phase, in the order that you will fly them. A card serves once
    in a turn, so you can repeat a move only as often as your deck has copies. You get them all back next turn.
  terms: [plot, choose cards, same card twice, reuse a card, legal plan]

steep:
  title: Steep cards
  status: base-game
  source: boxed
  text: >-
    Never fly one steep card straight after another, even if a new turn starts between them. Stalls,
    climbs and dives are steep, and so are a few slips and turns that your deck marks.
  terms: [two stalls in a row, diamond, difficult manoeuvre, stall twice]

immelmann:
  title: The Immelmann
  status: base-game
  source: boxed
  text: >-
    This card turns you right round. It needs a plain straight just before it and another just
    after, and either may fall in a different turn. A stall, climb or dive is no straight.
  terms: [Immelmann turn, Immelman, reverse, turn around, U-turn, half loop, first card, last card]

illegal-card:
  title: An illegal card
  status: base-game
  source: boxed
  text: >-
    When a card turns out to be illegal, fly a straight in its place. Stricter tables add a card from
    damage deck {deck}, or eliminate the plane. The penalty in force here: {penalty}.
  reason: The plain straight is the basic rule. The penalties are recalled from later editions, and unchecked.
  terms: [mistake, wrong card, misplanned, illegal move, penalty]
  figures:
    penalty: {value: none, options: [none, damage card, eliminated]}
    deck: {value: A, options: [A, B, C, D], status: stand-in, label: The penalty's damage deck}

tailing:
  title: Getting on his tail
  status: base-game
  source: boxed
  text: >-
    An optional rule. Before planning, lay the ruler from your peg to his. You are tailing if it is
    no more than {reach}, passes through your front edge and his rear edge, and crosses no other
    plane.
  ruling: With altitude, be within {levels} of him.
  reason: We found no word on tailing between levels, so that limit copies the one for firing.
  terms: [tail, on his six, behind him, follow, can I tail]
  figures:
    reach: {value: 1, unit: ruler}
    levels: {value: 1, unit: level, range: [0, 5], status: stand-in, label: Greatest gap in height}

tailing-peek:
  title: What tailing gains
  status: stand-in
  source: boxed
  text: Once both have planned, the tailer sees {cards} from the start of his target's plan. He may then reorder his own cards, if the plan stays legal.
  reason: Editions differ, and we could check none. A later one gives the tailer a spare card to choose from.
  terms: [tailing benefit, see his card, swap cards, peek]
  figures:
    cards: {value: 1, unit: card, range: [1, 3]}

novice:
  title: Novices
  status: stand-in
  source: boxed
  text: A novice cannot tail, gets no bonus for aim, and cannot fire just after a steep card. His jams last {jam}.
  reason: The booklet uses novices without defining them. Only the ban on tailing is confirmed by players.
  terms: [rookie, green pilot, inexperienced, beginner]
  figures:
    jam: {value: 4, unit: card, range: [1, 9]}
