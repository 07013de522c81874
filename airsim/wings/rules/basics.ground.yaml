aa-machine-gun:
  title: Anti-aircraft machine guns
  status: stand-in
  source: boxed
  text: >-
    The gun fires all round, at one plane a phase, measuring from its centre. It deals {short_cards}
    from damage deck {deck} within {short}, and {long_cards} out to {long}. It jams like any other gun.
  reason: &elsewhere Ground combat is in a book that we could not check, so this follows what players recall.
  terms: [AA gun, AAMG, ground fire, machine gun nest]
  figures:
    deck: {value: B, options: [A, B, C, D]}
    short: {value: 0.5, unit: ruler}
    long: {value: 1, unit: ruler}
    short_cards: {value: 2, unit: card, range: [1, 4]}
    long_cards: {value: 1, unit: card, range: [1, 4]}

trench:
  title: Fire from a trench
  status: stand-in
  source: boxed
  text: In each phase a trench deals {cards} from damage deck {deck} to one plane within {reach} of its centre. It never jams.
  reason: We could not check the boxed rule, so this copies the booklet's troop train.
  terms: [rifle fire, infantry, troops, ground fire]
  figures:
    deck: {value: A, options: [A, B, C, D]}
    reach: {value: 1, unit: ruler}
    cards: {value: 1, unit: card, range: [1, 4]}

strafing:
  title: Strafing a ground card
  status: stand-in
  source: boxed
  text: Fire as you would at a plane, except that the card's centre must be in your arc, and you measure to it.
  reason: *elsewhere
  terms: [ground attack, shoot at the ground, attack a gun, attack a trench]

ground-damage:
  title: Knocking out a ground card
  status: stand-in
  source: boxed
  text: A ground card is neutralised at {damage}. It ignores every symbol, though a jam still stops the gun that fired.
  reason: *elsewhere
  terms: [neutralise, silence the gun, destroy a trench, ground target damage]
  figures:
    damage: {value: 5, unit: damage, range: [1, 99]}

ground-altitude:
  title: Ground fire and altitude
  status: stand-in
  source: boxed
  text: >-
    Up to level {low}, a plane and the ground trade shots as usual. Above that, up to level {highest},
    both reach only {reach}, as long range. Any higher, only Archie can touch you.
  reason: *elsewhere
  terms: [too high to strafe, safe height, how low]
  figures:
    low: {value: 1, range: [1, 10]}
    highest: {value: 2, range: [1, 10]}
    reach: {value: 0.5, unit: ruler}

archie:
  title: Firing Archie
  status: stand-in
  source: boxed
  text: >-
    While the pilots plan, a loaded gun may put its marker anywhere within {reach}. You are guessing
    where a plane will end the turn. With altitude, name a level too.
  reason: The booklet assumes Archie's rules and does not give them. Ours are pieced together from play reports and the later game's flak.
  terms: [flak, anti-aircraft artillery, AA gun, place the marker, shell]
  figures:
    reach: {value: 2, unit: ruler}

archie-burst:
  title: Archie's burst
  status: stand-in
  source: boxed
  text: >-
    The shell bursts after the turn's last move. Every plane whose base touches the marker, at its
    level, draws {cards} from damage deck {deck}, friend or foe. The marker is {marker} across.
  reason: The deck is the boxed game's. The timing and the marker's size are our best guess.
  terms: [flak hit, own planes, shell burst, C deck]
  figures:
    cards: {value: 1, unit: card, range: [1, 4], status: base-game, label: A burst deals}
    deck: {value: C, options: [A, B, C, D], status: base-game, label: Its damage deck}
    marker: {value: 2.25, unit: cm, range: [0.5, 10]}

archie-reload:
  title: Reloading Archie
  status: stand-in
  source: boxed
  text: The gun starts the game loaded. After each burst it spends {turns} reloading.
  reason: *elsewhere
  terms: [how often, rate of fire, flak reload]
  figures:
    turns: {value: 1, unit: turn, range: [0, 5]}
