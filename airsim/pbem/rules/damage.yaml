explosion-cards:
  title: Explosions stay in
  status: printed
  source: explosion
  text: No damage deck has its explosion cards taken out.
  terms: [boom card, blow up, one shot kill]

who-is-wounded:
  title: Who is wounded
  status: printed
  source: wounds
  text: >-
    The crew card wounds a lone pilot. In a two-seater, chance decides between the pilot and the
    observer.
  ruling: The odds are even. Once the observer is dead, it is always the pilot.
  terms: [observer incapacitated, pilot hit, crew card]

wound-secret:
  title: Wounds are secret
  status: printed
  source: wounds
  text: Only you and the umpire know of a wound.
  terms: [do I tell, hidden damage]

wound-firing:
  title: Firing when wounded
  status: printed
  source: wounds
  text: >-
    After a wound, the plane's guns stay silent in a phase when it flies a steep card, a climb, an
    Immelmann or a Split-S.
  ruling: >-
    A wound to anyone aboard counts. May an unhurt man still fire his own gun? Here, {own_gun_only}.
  reason: The rule names the plane and not the man, so we apply it to every gun.
  terms: [wounded pilot, cannot fire after steep]
  figures:
    own_gun_only: {value: false, status: interpreted}

wound-jam:
  title: Jams when wounded
  status: printed
  source: wounds
  text: After a wound, clearing a jam takes {cards}.
  terms: [longer jam, unjam wounded]
  figures:
    cards: {value: 4, unit: card, range: [1, 9]}

second-wound:
  title: A second wound kills
  status: printed
  source: wounds
  text: A man dies at {fatal}.
  ruling: Without its observer a plane has no rear gun, and without its pilot it is lost.
  terms: [pilot killed, dead observer, two wounds]
  figures:
    fatal: {value: 2, unit: wound, range: [1, 5], label: Dead at}

smoke-descent:
  title: Smoke costs height
  status: printed
  source: smoke
  text: A smoking plane sinks {levels} as each turn starts.
  ruling: >-
    It keeps its climb counters. The smoke starts with {wings.basics.smoke.counters}, and loses one
    each time.
  reason: No length is given, so we use the boxed game's. From a low start that means a crash unless you climb.
  terms: [smoking, lose altitude, how long does smoke last]
  figures:
    levels: {value: 1, unit: level, range: [1, 3]}

crash-landing:
  title: Crash landings
  status: printed
  source: smoke
  text: >-
    If smoke takes you below level 1, you crash-land. Roll a D6, and on {fatal} or more you are
    killed.
  ruling: >-
    Roll for each man aboard. Whoever caused the smoke has the kill. An overdive that ends below
    level 1 is a crash landing too.
  reason: Nothing is said of an observer, of the credit, or of other ways to reach the ground.
  terms: [forced landing, hit the ground, do I survive]
  figures:
    fatal: {value: 5, range: [1, 7], label: Lowest roll that kills}

second-smoke:
  title: Smoke on smoke
  status: printed
  source: smoke
  text: A smoke card on a plane that still smokes sets it alight.
  ruling: The fire takes the smoke's place, so the plane stops sinking.
  reason: Whether the smoke goes on is not said.
  terms: [second smoke, catch fire]

fire-no-straights:
  title: No straights while burning
  status: printed
  source: fire
  text: A burning plane may not fly a straight.
  ruling: >-
    The ban starts with your next order, and covers anything that must end in a straight. One
    already planned or owed is flown. Stalls, climbs and dives are allowed.
  reason: Otherwise a plane could be left with no legal order.
  terms: [on fire, burning, flames, can I fly straight]

fire-cards:
  title: Fire damage
  status: printed
  source: fire
  text: A fire burns for {turns}. As each starts, draw from damage deck {deck}.
  ruling: Count only points or an explosion. A new fire starts the count again.
  reason: Both follow the boxed game.
  terms: [burning, flame counters, A card each turn]
  figures:
    turns: {value: 3, unit: turn, range: [1, 9]}
    deck: {value: A, options: [A, B, C, D]}
