decks:
  title: The manoeuvre decks
  checked_by: [airsim.wings.basics.manoeuvres.deck_mistakes, airsim.wings.edition_checks.aircraft_mistakes]
  status: base-game
  source: boxed
  text: >-
    Every deck starts from the same cards: {common}. Its own cards are added to those, or replace
    those of the same name. A star marks a steep card, and a deck's speed sets the length of its arrows.
  reason: >-
    These are counted from a fan's templates. The booklet gives the AEG's counts but has lost the
    pictures; its deck is our best fit.
  terms: [maneuver deck, which cards, how many straights, deck letter, sideslip, hard turn, compare planes]
  figures:
    common: "3 straight, 3 left, 3 right, 2 stall*, 1 climb*, 1 dive*"
  tables:
    decks:
      heading: Manoeuvre deck
      columns:
        speed: {options: [very fast, fast, average, slow]}
        cards: {label: Its own cards}
      row_status: {AEG: stand-in}
      rows:
        A: [very fast, "1 Immelmann, 2 slip-left, 2 slip-right"]
        B: [fast, "1 Immelmann, 3 slip-left, 3 slip-right"]
        C: [fast, "1 Immelmann, 3 hard-right, 2 slip-left, 3 slip-right"]
        D: [average, "1 Immelmann, 2 hard-right, 2 slip-left, 2 slip-right, 1 wide-slip-left*, 1 wide-slip-right*"]
        E: [slow, "1 Immelmann, 2 slip-left, 2 slip-right, 1 wide-slip-left*, 1 wide-slip-right*"]
        F: [fast, "1 Immelmann, 1 hard-left, 1 hard-right, 2 slip-left, 2 slip-right, 1 wide-slip-left*, 1 wide-slip-right*"]
        G: [slow, "1 Immelmann, 1 slip-left, 1 slip-right, 1 steep-slip-left*, 1 steep-slip-right*"]
        H: [fast, "2 slip-left, 2 slip-right"]
        I: [average, "1 Immelmann, 2 slip-left, 2 slip-right, 1 wide-slip-left*, 1 wide-slip-right*"]
        J: [average, "1 Immelmann, 3 slip-left, 3 slip-right"]
        K: [average, "2 slip-left, 2 slip-right"]
        L: [fast, "1 Immelmann, 2 hard-left, 2 hard-right, 2 slip-left, 2 slip-right, 1 stall-left*, 1 stall-right*, 1 stall*, 1 gentle-stall"]
        M: [fast, "1 Immelmann, 1 hard-left, 2 hard-right, 2 slip-left, 2 slip-right, 1 wide-slip-left*, 2 wide-slip-right*"]
        N: [very fast, "1 Immelmann, 1 hard-left*, 1 hard-right*, 2 slip-left, 2 slip-right, 1 wide-slip-left*, 1 wide-slip-right*"]
        O: [fast, "1 Immelmann, 2 hard-left, 2 hard-right, 2 slip-left, 2 slip-right, 1 wide-slip-left*, 1 wide-slip-right*"]
        P: [slow, "1 Immelmann, 1 slip-left, 1 slip-right, 1 wide-slip-left, 1 wide-slip-right"]
        Q: [fast, "1 Immelmann, 1 hard-left*, 1 hard-right*, 2 slip-left, 2 slip-right"]
        R: [slow, "1 Immelmann, 3 slip-left, 3 slip-right"]
        S: [fast, "1 Immelmann, 2 slip-left, 2 slip-right"]
        T: [slow, "1 Immelmann, 2 slip-left, 2 slip-right"]
        U: [fast, "1 Immelmann, 2 hard-right, 2 slip-left, 2 slip-right, 1 wide-slip-left*, 1 wide-slip-right*"]
        V: [average, "1 Immelmann, 2 slip-left, 2 slip-right"]
        W: [average, "1 Immelmann, 1 hard-left*, 1 hard-right*, 2 slip-left, 2 slip-right"]
        X: [average, "1 Immelmann, 3 slip-left, 3 slip-right, 1 gentle-stall, 1 short-dive*"]
        Y: [slow, "2 slip-left, 2 slip-right"]
        XA: [slow, none]
        XB: [slow, none]
        XC: [slow, none]
        XD: [slow, none]
        AEG: [average, "1 slip-left, 1 slip-right"]

arrows:
  title: How long the arrows are
  checked_by: [airsim.wings.basics.manoeuvres.deck_mistakes]
  status: base-game
  source: boxed
  text: >-
    Decks of one speed share their arrows, and a left card mirrors its right one. A dive and an
    Immelmann use the straight's arrow, and a climb or a short dive uses the stall's. The giant
    bombers' decks, XA to XD, have arrows of their own.
  reason: These are measured from a fan's true-scale templates.
  terms: [speed, how far do I move, fastest plane, arrow length]
  tables:
    arrows:
      heading: Arrow
      name_pattern: '(?i)((very fast|fast|average|slow|deck \w+) )?(straight|(hard |stall )?turn|(wide )?sideslip|stall)'
      columns:
        aside: {unit: cm, range: [0, 20]}
        ahead: {unit: cm, range: [0, 20]}
        turn: {unit: degree, range: [0, 150]}
      rows:
        very fast straight: [0, 5.95, 0]
        very fast turn: [3.25, 6.15, 60]
        very fast hard turn: [3.2, 3.38, 90]
        very fast sideslip: [3.5, 5.95, 0]
        very fast wide sideslip: [5.9, 3.54, 0]
        fast straight: [0, 4.75, 0]
        fast turn: [2.5, 5.15, 60]
        fast hard turn: [2.4, 3.0, 90]
        fast sideslip: [2.75, 4.75, 0]
        fast wide sideslip: [4.7, 2.8, 0]
        average straight: [0, 3.5, 0]
        average turn: [1.75, 3.7, 60]
        average hard turn: [1.65, 2.2, 90]
        average sideslip: [2.05, 3.5, 0]
        average wide sideslip: [3.2, 2.05, 0]
        deck I wide sideslip: [3.5, 2.25, 0]
        slow straight: [0, 2.9, 0]
        slow turn: [1.55, 3.3, 60]
        slow sideslip: [1.65, 3.25, 0]
        slow wide sideslip: [2.85, 2.0, 0]
        deck XA straight: [0, 0.67, 0]
        deck XA turn: [0.12, 1.1, 30]
        deck XB straight: [0, 1.25, 0]
        deck XB turn: [0.26, 1.6, 30]
        deck XC straight: [0, 1.25, 0]
        deck XC turn: [0.54, 0.85, 45]
        deck XD straight: [0, 2.25, 0]
        deck XD turn: [0.55, 2.05, 45]
        stall: [0, 0.65, 0]
        stall turn: [0.3, 0.6, 60]

flying:
  title: Flying a card
  status: base-game
  source: boxed
  text: >-
    Lay the card against the front of your base, with its arrow starting at the middle. Then move
    the plane until the middle of its rear edge sits on the arrowhead, facing the way that it points.
  terms: [how to move, movement, line up the card, arrow]

turning-circle:
  title: Which plane turns tightest
  status: base-game
  source: boxed
  text: >-
    Compare the circles that the pegs fly. Each move is the arrow plus a whole base, so decks differ
    less than their arrows suggest. Slower decks turn tighter, and a hard turn beats any ordinary one.
  terms: [turn radius, out-turn, most agile, compare decks, turning circle]

leaving:
  title: Leaving the table
  status: base-game
  source: boxed
  text: A plane whose peg ends a phase off the table is out of the game for good. The rest of its base may hang over.
  terms: [fly off, board edge, off the mat, come back, out of bounds]
