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
  text: The crew card wounds a lone pilot. In a two-seater, chance decides between the pilot and a living observer.
  terms: [observer incapacitated, pilot hit, crew card]

wound-secret:
  title: Wounds are secret
  status: printed
  source: wounds
  text: Only you and the umpire know of a wound.
  terms: [do I tell, hidden damage]

wound-firing:
  title: Firing when wounded
  status: interpreted
  source: wounds
  text: "Once anyone aboard is wounded, the plane's guns stay silent in a phase when it flies a steep card, a climb, an Immelmann or a Split-S. May an unhurt man still fire his own? Here, {own_gun_only}."
  reason: The rule names the plane and not the man, so we apply it to every gun.
  terms: [wounded pilot, cannot fire after steep]
  figures:
    own_gun_only: false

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
  text: A man dies at {fatal}. Without its observer a plane has no rear gun, and without its pilot it is lost.
  terms: [pilot killed, dead observer, two wounds]
  figures:
    fatal: {value: 2, unit: wound, range: [1, 5], label: Dead at}

smoke-descent:
  title: Smoke costs height
  status: interpreted
  source: smoke
  text: A smoking plane sinks {levels} as each turn starts, and keeps its climb counters. It starts with {wings.basics.smoke.counters}, and loses one each time.
  reason: No length is given, so we use the boxed game's. From a low start that means a crash unless you climb.
  terms: [smoking, lose altitude, how long does smoke last]
  figures:
    levels: {value: 1, unit: level, range: [1, 3], status: printed}

crash-landing:
  title: Crash landings
  status: interpreted
  source: smoke
  text: Sink below level 1 and you crash-land, even if it is in finishing an overdive. Roll a D6 for each man, who dies on {fatal} or more. Whoever caused the smoke has the kill.
  reason: The roll is as printed. Rolling for each man, and the credit, are our reading.
  terms: [forced landing, hit the ground, do I survive]
  figures:
    fatal: {value: 5, range: [1, 7], status: printed, label: Lowest roll that kills}

second-smoke:
  title: Smoke on smoke
  status: interpreted
  source: smoke
  text: A smoke card on a plane that still smokes sets it alight. The fire takes the smoke's place, so the plane stops sinking.
  reason: Whether the smoke goes on is not said.
  terms: [second smoke, catch fire]

fire-no-straights:
  title: No straights while burning
  status: interpreted
  source: fire
  text: >-
    From your next order until the fire is out, plan no straight, and nothing that must end in one.
    A straight already planned or owed is flown. Stalls, climbs and dives are allowed.
  reason: Otherwise a plane could be left with no legal order.
  terms: [on fire, burning, flames, can I fly straight]

fire-cards:
  title: Fire damage
  status: interpreted
  source: fire
  text: A fire burns for {turns}. As each starts, draw from damage deck {deck}, counting only points or an explosion. A new fire starts the count again.
  reason: Ignoring other symbols, and the fresh count, follow the boxed game.
  terms: [burning, flame counters, A card each turn]
  figures:
    turns: {value: 3, unit: turn, range: [1, 9], status: printed}
    deck: {value: A, options: [A, B, C, D], status: printed}
