delivery:
  title: Two ways to fire
  status: printed
  text: Rockets are fired in a steep dive from high level, or low down along with the guns.
  terms: [rocket attack, height]

salvo-size:
  title: The salvo
  status: interpreted
  text: A pass fires rockets {step} at a time, up to {most} in all.
  reason: The source's “pairs” might double these numbers, but it rolls for each rocket.
  terms: [how many rockets, pairs]
  figures:
    step: {value: 2, range: [1, 4], at_most: most, label: Fired together}
    most: {value: 8, range: [1, 8]}

scatter:
  title: Where a rocket lands
  status: stand-in
  text: Centre the grid on the target point, facing along the flight path. Add up 2D6 for each rocket, and find the box with that score.
  reason: >-
    The grid is lost. Pins force some scores to be thrown again, so those must be the good ones, and
    we put them all in the middle. With only the likeliest score there, a pin would improve the aim.
  terms: [rocket grid, rocket score, deviation]
  tables:
    table:
      heading: Score
      name_pattern: "[2-9]|1[0-2]"
      columns:
        ahead: {range: [-6, 6], label: Bases ahead}
        right: {range: [-6, 6], label: Bases right}
      rows: {2: [-1, -1], 3: [-1, 1], 4: [0, 0], 5: [0, -1], 6: [-1, 0], 7: [0, 0], 8: [1, 0], 9: [0, 1], 10: [0, 0], 11: [1, -1], 12: [1, 1]}

combined-attack:
  title: Rockets with guns
  status: printed
  text: On a strafing run, the strip and the grid share one target point, and both strike at the same moment.
  terms: [strafe and rocket together]

combined-strafing-penalty:
  title: No fishtailing
  status: printed
  text: A pilot who holds steady for his rockets strafes with {dice} fewer.
  ruling: This adds to any loss for pins. The strip is as wide as ever.
  reason: The lost die is how the source allows for his narrower fire.
  terms: [guns with rockets, lose a die]
  figures:
    dice: {value: 1, unit: die, range: [0, 3], label: Dice lost}

tracer-correction:
  title: Following the tracer
  status: printed
  text: On a strafing run, move each rocket's score {shift} toward {middle}.
  ruling: Do so before you look for a re-throw, and to the re-throw as well.
  reason: We keep the printed order. Taken the other way round, with our grid, a pin can help the pilot.
  terms: [leading in, correction]
  figures:
    shift: {value: 1, range: [0, 3]}
    middle: {value: 7, range: [2, 12]}
    rethrow_first: {value: false, status: interpreted, label: Re-throw before correcting}

one-pin:
  title: Rockets with one pin
  status: printed
  text: With one pin, a score of {low} or {high} is thrown again.
  ruling: The second throw stands.
  reason: The source does not say how often. Throwing until clear would leave a twice-pinned pilot no bull's-eye at all.
  terms: [reroll, pinned pilot]
  figures:
    low: {value: 4, range: [2, 12]}
    high: {value: 10, range: [2, 12]}
    until_clear: {value: false, status: interpreted, label: Re-throw until clear}

two-pins:
  title: Rockets with two pins
  status: printed
  text: With two pins, a score of {also} is thrown again as well.
  ruling: More pins count as two. Pins count for both ways of firing.
  reason: The source stops at two pins, and says that pins affect aim in general.
  terms: [reroll, three pins]
  figures:
    also: {value: 7, range: [2, 12]}

partial-base:
  title: Who is hit
  status: printed
  text: A stand is attacked if any of its base lies in a box where a rocket fell.
  terms: [partly in]

straddling:
  title: Across several boxes
  status: printed
  text: A stand that lies in more than one box counts only the box with the most rockets.
  terms: [straddle, two boxes]

fire-dice:
  title: Rocket dice
  status: printed
  text: A box attacks with {first} for one rocket, and {further} more for each of the others in it.
  terms: [rocket damage, how many dice]
  figures:
    first: {value: 4, unit: die, range: [1, 10]}
    further: {value: 1, unit: die, range: [0, 4]}

modifiers:
  title: Cover from rockets
  status: printed
  text: Rockets count as overhead fire, so only cover from overhead fire helps.
  terms: [wall, indirect fire]

worse-result-only:
  title: Only the worse result
  status: printed
  text: >-
    A squad under both guns and rockets takes the worse result, and ignores the other. Two
    suppressions here do not kill.
  ruling: Worse means worse for the squad.
  reason: The source does not say worse for whom. Read the other way, adding a second weapon would weaken the attack.
  terms: [both suppress, combine results]
