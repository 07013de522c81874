fire-dice:
  title: A squad's fire
  status: base-game
  source: boxed
  text: On the ground, a rifle squad rolls {rifles} and an HMG {hmg}. Each firer rolls alone, and hits are never pooled.
  terms: [how many dice, small arms, machine gun]
  figures:
    rifles: {value: 3, unit: die, range: [1, 10]}
    hmg: {value: 4, unit: die, range: [1, 10], label: HMG}

hits:
  title: Hits, and what they do
  status: base-game
  source: boxed
  text: Each die that shows {hit} or more is a hit. In one roll, {pin} pins, {suppress} suppress, and {kill} or more kill.
  terms: [to hit, pin, suppress, kill, fire result]
  figures:
    hit: {value: 5, range: [2, 6], label: Hits on}
    pin: {value: 1, unit: hit, range: [1, 10]}
    suppress: {value: 2, unit: hit, range: [1, 10]}
    kill: {value: 3, unit: hit, range: [1, 10]}

second-suppression:
  title: Hit again
  status: base-game
  source: boxed
  text: A suppressed squad that is suppressed again is killed. A pin adds nothing to a squad that is pinned or suppressed already.
  terms: [double suppression, two pins, cumulative]

states:
  title: Pinned and suppressed
  status: base-game
  source: boxed
  text: A pinned squad may fire, but not move. A suppressed one may do nothing but try to rally.
  terms: [can a pinned squad shoot, can I move]

cover:
  title: Cover
  status: base-game
  source: boxed
  text: Fire at a squad in cover loses {dice}, however many kinds of cover it has.
  terms: [protective cover, modifiers, woods]
  figures:
    dice: {value: 1, unit: die, range: [0, 4], label: Dice lost}

hardpoint:
  title: Hardpoints
  status: base-game
  source: boxed
  text: A bunker is a hardpoint. As well as giving cover, it takes {score} off the score of each die.
  terms: [pillbox, bunker, only sixes]
  figures:
    score: {value: 1, range: [0, 3], label: Off each die}

terrain:
  title: What gives cover
  status: stand-in
  source: ours
  text: >-
    A squad is in any terrain that lies under its centre, and ranges are taken from there too. Some
    terrain is cover from level fire, some from overhead fire, and some has a roof.
  reason: The air rules leave this to Crossfire, and we could not check its list. Type in your own.
  terms: [overhead cover, indirect fire, trench, wall, hill, building]
  tables:
    table:
      heading: Terrain
      name_pattern: Wood|Jungle|Wet jungle|Scrub|Hill|Wall|Trench|Building|Bunker|Water
      columns: {level: {label: Level}, overhead: {label: Overhead}, roof: {label: Roof}}
      rows:
        Wood: [true, true, false]
        Jungle: [true, true, false]
        Wet jungle: [true, true, false]
        Scrub: [true, false, false]
        Hill: [true, false, false]
        Wall: [true, false, false]
        Trench: [true, true, false]
        Building: [true, true, true]
        Bunker: [true, true, true]
        Water: [false, false, false]

rally:
  title: Rallying
  status: base-game
  source: boxed
  text: >-
    Roll a D6, and add the bonus of a commander nearby, and {unseen} if no enemy is in sight. Reach
    the number for the squad's quality, and it recovers fully.
  terms: [recover, remove pin, green, regular, veteran]
  figures:
    unseen: {value: 1, range: [0, 3], label: No enemy in sight}
  tables:
    table:
      heading: Quality
      name_pattern: Green|Regular|Veteran
      columns: {pinned: {range: [1, 9], label: If pinned}, suppressed: {range: [1, 9], label: If suppressed}}
      rows: {Green: [5, 6], Regular: [4, 5], Veteran: [3, 4]}

initiative:
  title: The initiative
  status: base-game
  source: boxed
  text: >-
    Crossfire has no turns. One side acts until its fire neither suppresses nor kills, a rally fails,
    a moving squad is suppressed or killed, or it chooses to stop. Then the other side has the initiative.
  terms: [whose turn, lose the initiative]
