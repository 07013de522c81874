front-arc:
  title: The front arc
  status: base-game
  source: boxed
  text: >-
    Forward guns cover {spread}, fanning out from the peg through the two front corners of the base.
    Some part of the target's base must be inside, and touching the line counts.
  terms: [arc of fire, field of fire, can I shoot, cone, out of arc, edge of the arc, just clips]
  figures:
    spread: {value: 67, unit: degree}

range:
  title: Short and long range
  status: base-game
  source: boxed
  text: >-
    Measure from your peg to the target's base, staying in arc. Within {short} the target draws
    {short_cards}; out to {long} it draws {long_cards}. Any further is a miss.
  terms: [how many cards, close range, distance, out of range, shooting]
  figures:
    short: {value: 0.5, unit: ruler}
    long: {value: 1, unit: ruler}
    short_cards: {value: 2, unit: damage card, range: [1, 4]}
    long_cards: {value: 1, unit: damage card, range: [1, 4]}

overlap:
  title: Overlapping bases
  status: base-game
  source: boxed
  text: >-
    Two planes whose bases overlap have not collided, but neither can fire on the other. Both may
    still trade shots with anyone else. Planes at different levels do not overlap.
  reason: Tables differ here. Collisions are an optional rule, so agree on them before you start. The part about levels is unchecked.
  terms: [collision, on top of each other, touching, stacked, bases overlap]

line-of-fire:
  title: Planes in the way
  status: base-game
  source: boxed
  text: >-
    You cannot fire through another plane's base, friend or foe. Any clear line to the target will
    do, if it is in arc, and the range is measured along it.
  ruling: >-
    A plane that overlaps you or the target does not block, and nor does one at a level that neither
    of you is on.
  reason: Overlapping planes may still fire and be fired on. The part about levels is unchecked.
  terms: [blocked, line of sight, shoot through, friendly fire, wingman in the way]

one-target:
  title: One target for each gun
  status: base-game
  source: boxed
  text: >-
    In each phase a gun may fire at one target, or hold its fire. All fire is simultaneous, so a
    plane that is shot down still takes its own shot.
  terms: [split fire, two targets, must I shoot, who fires first, shoot back]

rear-arc:
  title: The rear gun
  status: base-game
  source: boxed
  text: >-
    A two-seater's observer covers the arc on its card, usually {spread} centred on the tail. Front
    and rear guns may both fire in one phase, and a jam stops only the gun that fired.
  reason: The angle is measured from a Breguet 14's card. Other types differ.
  terms: [two-seater, observer, tail gunner, shoot backwards, both guns]
  figures:
    spread: {value: 135, unit: degree}

blind-spot:
  title: The rear gunner's blind spot
  status: base-game
  source: boxed
  text: >-
    An optional rule. Lay the ruler from peg to peg. If it leaves the two-seater by its rear edge and
    meets the target's base within {reach}, the tail is in the way and the rear gun cannot fire.
  terms: [behind a two-seater, under the tail, dead astern, safe spot]
  figures:
    reach: {value: 0.5, unit: ruler}

blind-spot-altitude:
  title: The blind spot, above and below
  status: stand-in
  source: boxed
  text: The tail hides a lower plane dead astern at any range. It never hides a higher one.
  reason: This is how players recall it; we could not check it.
  terms: [attack from below, rear gun altitude]

aim:
  title: Aim
  status: base-game
  source: boxed
  text: >-
    An optional rule. When a gun fires at the same target as in the last phase, each card does
    {bonus} more, though a 0 stays 0. The bonus never grows. With altitude, front guns also earn it by
    firing on a lower plane just after a dive.
  terms: [aim bonus, plus one, consecutive shots, second shot, same target]
  figures:
    bonus: {value: 1, unit: damage, range: [0, 5]}
