base:
  title: The train's base
  status: printed
  page: 27
  text: Put the train on a base of about {length} by {width}. A 6 mm model suits it well.
  terms: [train size, model, 1/300]
  figures:
    length: {value: 2.0, unit: card length, range: [1, 5]}
    width: {value: 0.5, unit: card width, range: [0.2, 2]}

placement:
  title: Where the train starts
  status: printed
  page: 27
  text: >-
    Put the train midway across the table, {wings.common.target-position.distance} from the
    defender's edge. It runs across the table.
  ruling: Measure to its centre. The defender picks which way it runs.
  reason: The booklet also says that the train stays in the middle. That holds if it means the middle of the width.
  terms: [train set up, which way, track, railway]

type:
  title: Troops or supplies
  status: printed
  page: 27
  text: The train carries troops or supplies. Agree which, or leave it to chance.
  ruling: Roll a D6 in the open as you set up.
  reason: The booklet allows a random choice but names no die, so the even odds are ours.
  terms: [troop train, supply train, kind of train]
  tables:
    table:
      die: 6
      status: stand-in
      columns:
        train: {options: [troop, supply]}
      rows: {1-3: troop, 4-6: supply}

movement:
  title: The train moves
  status: printed
  page: 27
  text: In every phase the train runs {cards} straight ahead.
  ruling: >-
    Use the long side of the card, which is {wings.basics.card.length}, and ignore the arrow. Move
    the train with the planes, before anyone fires.
  reason: The booklet says a card's length, and gives no moment in the phase.
  terms: [train speed, how far, advance]
  figures:
    cards: {value: 1, unit: card length, range: [0, 2]}

scrolling:
  title: The table scrolls back
  status: amended
  page: 27
  text: >-
    When you plan each turn after the first, slide the train, the planes and any clouds back by as
    far as the train ran last turn. A plane whose peg is pushed off the table has fled.
  printed: Slide the train and the planes back {cards} every turn, whether or not the train has moved.
  reason: >-
    The slide is there to keep the train in the middle. As printed, it drags a halted train off the
    table within three turns. Warn anyone who is about to be pushed off.
  terms: [shift, slide, straggler, pushed off, fell behind, train stopped, rolling table]
  figures:
    as_printed: false
    cards: {value: 3, unit: card length, range: [0, 6], status: printed}

troop-fire:
  title: The troops fire back
  status: printed
  page: 27
  text: >-
    A troop train may fire at a plane up to {reach} away, in an arc of {spread} from one of its long
    sides. The plane draws {cards} from damage deck {deck} at any range. A supply train never fires.
  ruling: >-
    It fires at one plane in each phase, and the defender picks the side afresh. Measure from its
    centre, with the arc square-on.
  reason: >-
    The booklet does not say where to measure from, how many planes may be fired on, or whether the
    side is fixed.
  terms: [train shoots, rifles, arc, safe approach, along the track]
  figures:
    reach: {value: 1, unit: ruler}
    spread: {value: 120, unit: degree, range: [10, 180]}
    cards: {value: 1, unit: card, range: [1, 3]}
    deck: {value: A, options: [A, B, C, D]}

no-jams:
  title: The train never jams
  status: printed
  page: 28
  text: When the train fires, ignore any jam symbol on the card.
  ruling: Planes that fire at the train jam as usual.
  reason: The booklet speaks only of trains that are firing.
  terms: [gun jam, jammed]

aim-point:
  title: Locomotive or wagons
  status: printed
  page: 27
  text: >-
    You may fire at the locomotive, which is the front {locomotive} of the train, or at the wagons
    behind. The cards lie face up.
  ruling: >-
    Say which before drawing. That part must be in arc and range. All the cards count toward one
    total.
  reason: The VP speak of the whole train, so we keep one total.
  terms: [aim, coaches, engine, which part, face up]
  figures:
    locomotive: {value: 25, unit: "%", range: [10, 90]}

halt:
  title: Stopping the train
  status: printed
  page: 28
  text: Engine damage on the locomotive halts the train for the rest of the game.
  terms: [train stopped, engine hit, boiler]

troops-silenced:
  title: Silencing the troops
  status: printed
  page: 28
  text: A crew hit on a troop train's coaches ends its firing for the rest of the game.
  terms: [aircrew wounded, heads down, stop shooting]

ammunition:
  title: Blowing it up
  status: printed
  page: 27
  text: Fire on a supply train's wagons reaches the ammunition and destroys the train.
  ruling: >-
    An explosion card destroys either kind. A symbol with no rule of its own counts only its points.
    At {wrecked} the train is a wreck, and neither moves nor fires.
  reason: >-
    The VP allow for any train exploding, so we let the explosion card count. The booklet does not
    say what a badly shot-up train can do.
  terms: [explode, fire on wagons, ammo, boom card, wrecked]
  figures:
    wrecked: {value: 20, unit: damage, status: stand-in, range: [1, 200], label: A wreck at}

vp-major:
  title: The train is busted
  status: printed
  page: 28
  text: The attacker gets {vp} if the train explodes, or takes {damage} or more, or is halted with {halted_damage} or more.
  ruling: Only the best award counts.
  reason: >-
    The list has lost its bullets. Damage with a halt is listed as a case of its own, so any one
    case is enough, and the awards do not add up.
  terms: [train score, train VP, destroyed]
  figures:
    vp: {value: 2, unit: VP, label: Award}
    damage: {value: 20, unit: damage}
    halted_damage: {value: 10, unit: damage}

vp-minor:
  title: The train is delayed
  status: printed
  page: 28
  text: Failing that, the attacker gets {vp} if the train takes {damage} or more, or is halted.
  terms: [train score, train VP, train stopped]
  figures:
    vp: {value: 1, unit: VP, label: Award}
    damage: {value: 10, unit: damage}

vp-defender:
  title: The train gets through
  status: printed
  page: 28
  text: If the attacker earns nothing from the train, the defender gets {vp}.
  terms: [train score, train VP, train escapes]
  figures:
    vp: {value: 2, unit: VP, label: Award}

free-exit:
  title: Leaving a busted train
  status: printed
  page: 28
  text: Once the train has earned them {vp}, the attackers may leave the table and concede nothing.
  terms: [go home, exit, no VP]
  figures:
    vp: {value: 2, unit: VP, label: Award}
