placement:
  title: Placing balloons
  status: printed
  page: 25
  text: A balloon stays where it is put. If you use several, keep them {spacing} or more apart.
  ruling: Measure between their centres. Those in a barrage may be closer.
  reason: >-
    The booklet gives no size for the card. Ours is {length} by {width}, about two plane cards.
  terms: [drachen, sausage, kite balloon, how big, two balloons, move the balloon]
  figures:
    spacing: {value: 1, unit: ruler}
    length: {value: 8.8, unit: cm, range: [2, 20], status: stand-in, label: The card's length}
    width: {value: 6.75, unit: cm, range: [2, 20], status: stand-in, label: Its width}

haul-down:
  title: The winch
  status: printed
  page: 25
  text: >-
    The winch needs {turns} to haul a balloon down. Once it is on the ground, nothing can hurt it.
  ruling: It starts at altitude {altitude}, and loses its levels evenly over those turns.
  reason: The rules for observers and barrages need an altitude, and the booklet gives none.
  terms: [pull down, lower the balloon, how high, how many turns, landed, descent]
  figures:
    turns: {value: 12, unit: turn, range: [1, 24]}
    altitude: {value: 4, range: [1, 12], status: stand-in, label: Starting altitude}

special-damage:
  title: Hitting a balloon
  status: printed
  page: 25
  text: >-
    Fire at it as you would at a plane, and add up the points. It can take {damage}. Of the symbols,
    only fire and explosion harm the balloon itself, though a jam still stops the gun that fired.
  reason: The booklet leaves the balloon's strength to its card. Ours is the Parseval-Sigsfeld's; one player reports 22 for another type.
  terms: [balloon damage, hit points, smoke on a balloon, shoot the balloon]
  figures:
    damage: {value: 28, unit: damage, range: [1, 60], status: base-game, label: A balloon's strength}

burning:
  title: A burning balloon
  status: printed
  page: 25
  text: >-
    Every fire adds a flame counter, and none ever comes off. As each turn starts, the balloon draws
    from damage deck {deck} once for each counter, counting only points or an explosion. That goes on until it
    lands or is destroyed.
  terms: [balloon on fire, flame counters, does the fire go out, second fire]
  figures:
    deck: {value: A, options: [A, B, C, D]}

explosion:
  title: A balloon blows up
  status: printed
  page: 25
  text: >-
    It blows up on an explosion card, or on reaching full damage while alight. Every plane within
    {reach} then draws {cards} from damage deck {deck}, counting only points, fire or an explosion.
  ruling: >-
    It is alight even if that last card lit it. Measure from its centre to any part of a base. The
    house rule that counts the explosion card as half damage is for planes: it still blows a balloon
    up.
  reason: >-
    The booklet says that full damage blows a burning balloon up, and then that full damage does not
    blow a balloon up. We take the second for one that is not burning. It does not say where to measure from.
  terms: [blast, balloon explodes, too close, caught in the explosion, boom]
  figures:
    reach: {value: 0.5, unit: ruler}
    cards: {value: 1, unit: card, range: [1, 4]}
    deck: {value: C, options: [A, B, C, D]}

deflation:
  title: A balloon collapses
  status: printed
  page: 25
  text: A balloon that reaches full damage with no flames on it just sags to earth. It is destroyed, but there is no blast.
  terms: [deflate, shot to pieces, maximum damage, not burning]

archie-placement:
  title: Archie must miss the balloon
  status: printed
  page: 25
  text: Archie's marker may not touch a friendly balloon, and the line from gun to marker may not cross any balloon.
  terms: [flak through the balloon, place the marker, line of fire]

archie-splash:
  title: Archie can hit his own balloon
  status: printed
  page: 25
  text: A shell that bursts within {reach} of a balloon deals it {cards} from damage deck {deck}. The gunner must place his marker by eye, with no measuring.
  ruling: Measure from the marker's centre to the nearest part of the balloon's card.
  terms: [friendly fire, flak near the balloon, pre-measure, splinters]
  figures:
    reach: {value: 0.5, unit: ruler}
    cards: {value: 1, unit: card, range: [1, 4]}
    deck: {value: C, options: [A, B, C, D]}

rocket-load:
  title: Carrying rockets
  status: printed
  page: 25
  text: A pilot trained in rockets takes {rockets}, on balloon missions only. He may fire them together, or keep what he does not fire for later.
  terms: [Le Prieur, rocket counters, how many rockets, fire one or both]
  figures:
    rockets: {value: 2, unit: rocket, range: [1, 8]}

rocket-launch:
  title: Firing rockets
  status: printed
  page: 25
  text: >-
    You must have just flown a straight or a stall, and have the target in your front arc within
    {reach}. You cannot fire your guns as well.
  ruling: Cloud and a difference in altitude stop rockets as they stop guns.
  terms: [launch rockets, Le Prieur, rocket range, guns and rockets]
  figures:
    reach: {value: 1, unit: ruler}

rocket-hit:
  title: Do the rockets hit?
  status: printed
  page: 25
  text: >-
    They arrive after your next card, which must also be a straight or a stall. The target must
    still be in your front arc, or overlap your base. And enemy fire must have dealt you no symbol
    on either card. If all that holds, each rocket deals a card from damage deck {deck}; otherwise
    they are wasted.
  ruling: >-
    The next card may be in the next turn, and range no longer matters. A jam symbol spoils the shot
    like any other, but cards drawn for your own flames do not.
  reason: The booklet does not test the range again, nor excuse a jam symbol, so neither do we. Cards drawn for your own flames are not enemy fire.
  terms: [rockets miss, rocket damage, D deck, hold steady, second manoeuvre]
  figures:
    deck: {value: D, options: [A, B, C, D]}

rocket-blocked:
  title: A plane in the rockets' way
  status: printed
  page: 25–26
  text: >-
    If the rockets would hit, but a plane hides the balloon from you, that plane is hit instead,
    friend or foe.
  ruling: It takes a card for every rocket. Of several planes, the nearest is hit.
  reason: The booklet mentions one card here. We take it that the exception changes only who is hit.
  terms: [rockets hit my wingman, blocking plane, friendly fire]

incendiary-load:
  title: Carrying incendiary bullets
  status: printed
  page: 26
  text: Only a crew trained in them may load incendiaries, and only for a balloon mission. They never run out.
  terms: [Buckingham, tracer, Willy Coppens, ammunition, incendiary counter]

incendiary-vs-balloon:
  title: Incendiaries against a balloon
  status: printed
  page: 26
  text: Every smoke, rudder or engine symbol that they deal counts as a fire.
  terms: [set the balloon alight, incendiary bullets, ignite]

incendiary-vs-plane:
  title: Incendiaries against a plane
  status: printed
  page: 26
  text: A smoke symbol counts as a fire. An engine hit brings smoke as well.
  ruling: That added smoke lights a fire only if the plane was smoking already.
  reason: The added smoke is said to have its usual effects, so we do not turn it into fire in its turn.
  terms: [incendiary bullets, smoke becomes fire, engine hit]

onion-use:
  title: Who has flaming onions
  status: interpreted
  page: 26
  text: German guns guarding an observation balloon always include flaming onions. Nobody else has them, not even a German barrage.
  reason: The booklet's own table still rolls ordinary Archie for the Germans, so we take “always” to mean at least one battery.
  terms: [tracer, light flak, Allied onions]

onion-fire:
  title: Firing flaming onions
  status: printed
  page: 26
  text: >-
    They fire like an anti-aircraft machine gun, but reach {long} and deal from damage deck {deck}:
    {close_cards} at close range, {medium_cards} at medium and {long_cards} at long.
  ruling: Close range runs to {close}, and medium to {medium}.
  reason: The booklet names three ranges and gives only the longest. We split it into equal thirds.
  terms: [onion range, medium range, flaming onion damage]
  figures:
    deck: {value: A, options: [A, B, C, D]}
    close: {value: 0.5, unit: ruler, status: stand-in, label: Close range}
    medium: {value: 1, unit: ruler, status: stand-in, label: Medium range}
    long: {value: 1.5, unit: ruler, label: Long range}
    close_cards: {value: 3, unit: card, range: [1, 6]}
    medium_cards: {value: 2, unit: card, range: [1, 6]}
    long_cards: {value: 1, unit: card, range: [1, 6]}

onion-specials:
  title: Hit by a flaming onion
  status: printed
  page: 26
  text: Onions burn like incendiaries. Their smoke counts as a fire, and their engine hit brings smoke as well.
  ruling: That added smoke lights a fire only if the plane was smoking already.
  reason: It is said to have its usual effects, as with incendiaries.
  terms: [flaming onion smoke, flaming onion engine]

observers-bail:
  title: The observers jump
  status: printed
  page: 26
  text: >-
    A balloon carries {observers}. As any round ends they may take to their parachutes, unless it is
    down to altitude {too_low} or less.
  ruling: A round is a turn.
  reason: >-
    The booklet does not define a round. Observers are worth no VP, so this matters only to a
    campaign.
  terms: [bail out, parachute, basket, balloon crew]
  figures:
    observers: {value: 2, unit: observer, range: [1, 4]}
    too_low: {value: 1, range: [0, 6], label: Too low to jump at}

observers-hit:
  title: The observers are hit
  status: printed
  page: 26
  text: A crew symbol kills one observer. On a card worth {both}, it kills everyone in the basket.
  terms: [observer killed, crew hit on a balloon, basket]
  figures:
    both: {value: 3, unit: point, range: [0, 10], label: The card that kills them all}

barrage:
  title: Balloon barrages
  status: interpreted
  page: 26
  text: >-
    Balloons with their centres {spacing} or less apart have cables between them. The line runs on to
    the table's edge, if that is as near. A plane that touches or crosses it is destroyed, unless it is
    higher than the lower balloon.
  reason: >-
    Every plane lies between some balloon and some edge, so the danger must stop somewhere. We also
    excuse a barrage from the usual spacing, which would leave it exactly one legal gap.
  terms: [barrage balloon, apron, cables, fly between balloons, net]
  figures:
    spacing: {value: 1, unit: ruler, status: printed}
