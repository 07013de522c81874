altitude:
  title: Altitude
  status: base-game
  source: boxed
  text: >-
    An optional rule. Each plane flies at a level, from 1 up to its ceiling, and collects climb
    counters on the way to the next. If you play without it, take the climb and dive out of every deck.
  terms: [height, levels, pegs, no altitude, climb card, dive card]

climb:
  title: Climbing
  status: base-game
  source: boxed
  text: >-
    A climb or an Immelmann earns a counter, but one turn cannot hold both. When your counters reach
    your type's climb figure, trade them for a level. A loaded bomber needs {laden} more.
  terms: [climb counters, climb rate, gain height, go up]
  figures:
    laden: {value: 1, unit: counter, range: [0, 5], label: Extra for a loaded bomber}

flat-climb:
  title: Quicker climbing for big games
  status: stand-in
  source: boxed
  text: "If looking up climb figures slows the game, agree that every type takes {rate} to a level. In force here: {in_play}."
  reason: This is our suggestion, and not in the boxed game.
  terms: [altitude is too slow, simple altitude, too many counters, six players]
  figures:
    in_play: false
    rate: {value: 3, unit: counter, range: [1, 12]}

ceiling:
  title: The ceiling
  status: base-game
  source: boxed
  text: A plane at its ceiling can go no higher.
  ruling: It may still fly a climb or an Immelmann, but takes no counter.
  terms: [maximum altitude, how high, top level]

dive:
  title: Diving
  status: base-game
  source: boxed
  text: A dive takes you down a level, and you lose all your climb counters.
  terms: [lose height, go down, keep counters, descend]

overdive:
  title: The overdive
  status: base-game
  source: boxed
  text: Fly a stall, a dive and a straight, to lose a level on the dive and another on the straight. Here alone, steep may follow steep.
  terms: [over dive, two levels, stall then dive, power dive]

split-s:
  title: The Split-S
  status: base-game
  source: boxed
  text: >-
    With altitude, a stall, the Immelmann card and a straight turn you round downward, and cost a
    climb counter. With none to pay, drop a level and take counters to leave you {short_of_level} below where you were.
  reason: What happens with no counter to pay is how players recall it; we could not check it.
  terms: [split S, downward Immelmann, stall then Immelmann]
  figures:
    short_of_level: {value: 1, unit: counter, range: [1, 12], status: stand-in, label: "With no counter to pay, it drops"}

crash:
  title: Hitting the ground
  status: base-game
  source: boxed
  text: Level 0 is the ground. A plane that comes down to it has crashed, unless the scenario lets it land.
  terms: [dive at level 1, too low, crash, landing]

altitude-fire:
  title: Firing between levels
  status: base-game
  source: boxed
  text: >-
    Up to {levels} above or below, your guns reach only {reach}, and that counts as long range. Any
    further apart there is no shot, however close the bases look.
  terms: [out of range but close, different altitude, shoot up, shoot down a level, higher, lower]
  figures:
    levels: {value: 1, unit: level, range: [0, 5]}
    reach: {value: 0.5, unit: ruler}

collision:
  title: Collisions
  status: base-game
  source: boxed
  text: >-
    An optional rule. Two planes collide if either base ends a phase over the other's peg. With
    altitude they must share a level, and both hold climb counters or both hold none. Each draws
    {cards} from damage deck {deck}, friend or foe.
  reason: Clubs play it this way, but we could not confirm that the boxed game does.
  terms: [ram, mid-air, crash into, bases overlap]
  figures:
    cards: {value: 1, unit: card, range: [1, 4]}
    deck: {value: C, options: [A, B, C, D]}
