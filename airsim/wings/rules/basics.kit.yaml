ruler:
  title: The ruler
  status: base-game
  source: boxed
  text: >-
    Ranges are counted in rulers. The one in the box is {length} long, with a line across its middle.
  reason: Reports put it between 19.5 and 20 cm. Measure yours.
  terms: [range stick, how long, measure, centimetres]
  figures:
    length: {value: 19.6, unit: cm, range: [5, 45]}

card:
  title: Cards, bases and pegs
  status: base-game
  source: boxed
  text: >-
    A plane's base is {length} by {width}, the same as a card. The dot or post at its centre is the
    peg, and most measuring starts there.
  terms: [base size, card length, centre dot, pole, stand]
  figures:
    length: {value: 6.75, unit: cm, range: [2, 12]}
    width: {value: 4.4, unit: cm, range: [1, 10]}

turn:
  title: Turns and phases
  checked_by: [airsim.wings.edition_checks.aircraft_mistakes]
  status: base-game
  source: boxed
  text: >-
    A turn starts with everyone planning in secret, and then has {phases}. In each phase all planes
    show a card, all move, and all fire.
  terms: [sequence of play, round, planning, simultaneous, who goes first]
  figures:
    phases: {value: 3, unit: phase, range: [1, 5]}
