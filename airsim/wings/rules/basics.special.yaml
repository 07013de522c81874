jam:
  title: Jammed guns
  status: base-game
  source: boxed
  text: >-
    A jam symbol stops the gun that fired, not the target's. It cannot fire after its next {cards},
    and the card's points still count. Red and green jams are the same to everyone but an ace with
    the Bullet Checker skill, who ignores green.
  terms: [gun jam, red jam, green jam, unjam, how long, stoppage, whose gun]
  figures:
    cards: {value: 3, unit: card, range: [1, 9]}

rudder:
  title: Rudder damage
  status: base-game
  source: boxed
  text: >-
    For the next turn only, plan no turn or sideslip to the side named. Cards already planned are
    flown as they lie. Keep it secret.
  reason: Reports differ on whether the symbol shows the barred side or the open one. Our card names give the barred side.
  terms: [rudder jammed, how long, one turn or whole game, permanent, cannot turn]

engine:
  title: Engine damage
  status: base-game
  source: boxed
  text: From your next plan to the end of the game, every turn must include a stall. At {fatal} on the engine the plane is lost. Keep it secret.
  terms: [engine hit, compulsory stall, motor, second engine hit]
  figures:
    fatal: {value: 2, unit: hit, range: [1, 5], label: Lost at}

smoke:
  title: Smoke
  status: base-game
  source: boxed
  text: Take {counters}, and drop one each turn. A smoking plane cannot tail. More smoke before it clears becomes a fire.
  terms: [smoking, smoke trail, second smoke, how long]
  figures:
    counters: {value: 3, unit: smoke counter, range: [1, 9]}

fire:
  title: Fire
  status: base-game
  source: boxed
  text: >-
    Take {counters}, or top up to that. Each turn, drop one and draw from damage deck {deck}, counting only
    points or an explosion. While you hold any, you cannot tail or plan a straight, or start anything
    that must end with one.
  ruling: >-
    You may still fly a straight that is already planned or owed, or when the rudder bars both
    sides.
  reason: Otherwise there could be no legal plan.
  terms: [on fire, burning, flames, no straights, how long]
  figures:
    counters: {value: 3, unit: flame counter, range: [1, 9]}
    deck: {value: A, options: [A, B, C, D]}

wounds:
  title: Wounded crew
  status: interpreted
  page: 13–14, 30
  text: >-
    A crew symbol wounds a scout's pilot. In a two-seater, the card worth {pilot_card} wounds the pilot
    and any other the observer. A wounded man cannot tail or aim, and his jams last {longer_jam} longer.
    At {disabled} he cannot fire or carry out a mission, and a pilot must head for home. At {fatal} he
    is dead, and a dead pilot loses the plane. Keep it secret.
  reason: The booklet wounds every kind of crew but gives only the AEG's track, so we use that for all.
  terms: [pilot hit, observer wounded, incapacitated, crew damage, injured]
  figures:
    pilot_card: {value: 3, unit: point, range: [0, 10], label: The card that hits the pilot}
    longer_jam: {value: 1, unit: card, range: [0, 5]}
    disabled: {value: 2, unit: wound, range: [1, 5], label: Out of action at}
    fatal: {value: 3, unit: wound, range: [1, 5], label: Dead at}

explosion:
  title: The explosion card
  status: base-game
  source: boxed
  text: >-
    In the boxed game this card destroys a plane outright. If one lucky shot spoils your evening,
    remove it from the decks, or count it as half a plane's damage. In force here: {effect}.
  ruling: Round the half up.
  reason: >-
    Both alternatives are common house rules. Burying the card at the bottom is much the same as
    removing it, since few games get that far.
  terms: [boom card, one shot kill, blow up, take it out, bury, too deadly]
  figures:
    effect: {value: destroys, options: [destroys, half damage, removed]}

upkeep:
  title: Keeping track of counters
  status: base-game
  source: boxed
  text: >-
    There are only two moments to remember. After planning and before the first card, drop a smoke
    counter and a flame counter, draw for the flame, and clear the rudder hit that you have just
    planned around. After each phase's firing, drop a counter from any gun that was already jammed.
  terms: [checklist, bookkeeping, timers, start of turn, forgot, turn order, when do counters come off]
