conditions:
  title: When planes collide
  status: printed
  source: collisions
  text: >-
    Two planes collide if they share a level, a base lies over the other's pole, and they match on
    climb counters: both have some, or neither has any.
  ruling: >-
    Check after each phase's move. Either base over the other's pole is enough, and friends collide
    too.
  reason: >-
    No moment is given, and no exception. It is odd that 3 + 1 hits 3 + 4 and misses plain 3, but
    that is the rule.
  terms: [mid-air, ram, crash into, overlap the pole, peg]

damage:
  title: Collision damage
  status: printed
  source: collisions
  text: For every plane that you hit, draw {cards} from damage deck {deck}.
  terms: [C card, three planes collide, ramming damage]
  figures:
    cards: {value: 1, unit: card, range: [1, 4]}
    deck: {value: C, options: [A, B, C, D]}
