forces:
  title: Forces for the shoot
  status: interpreted
  page: 19
  text: >-
    The attacker has a two-seater with a radio, escorted by {scouts}; the defender has {defenders}.
    The attacker may add up to {extra} of either kind, none with a radio, and the defender adds a
    scout for each.
  reason: >-
    The booklet lets the attacker choose types, and speaks of a first two-seater, but the sentence
    that allows more planes is missing. We borrow it from Photo Reconnaissance.
  terms: [spotting forces, extra planes, second radio, wireless]
  figures:
    scouts: {value: 1, unit: scout, range: [0, 3], status: printed}
    defenders: {value: 2, unit: scout, range: [1, 4], status: printed}
    extra: {value: 2, unit: plane, range: [0, 2]}

directing:
  title: Directing the guns
  status: printed
  page: 19
  text: Fly {cards} in a row with the target in an observation arc, and no more than {reach} away.
  ruling: >-
    Measure from your peg as each card ends. The cards may run on into a new turn, and you may
    change sides. Any phase that fails, or in which a gun fires, sends the count back to nothing.
  reason: The booklet counts manoeuvres, not turns, and does not tie you to one side.
  terms: [artillery spotting, three cards, consecutive, across turns, radio, range the guns]
  figures:
    cards: {value: 3, unit: card, range: [1, 9]}
    reach: {value: 1, unit: ruler}

attacker-vp:
  title: VP for the shoot
  status: interpreted
  page: 19
  text: >-
    Directing the guns earns {vp}, and each further card in the same run adds {further}, up to
    {most} in all. Only your best run counts. You keep the VP even if you are then shot down.
  reason: >-
    The booklet does not say whether the limit includes the first award, or whether a second run
    adds to it. Nothing asks the plane to get home, since the message has gone by radio.
  terms: [spotting score, artillery VP, maximum, second run, shot down after spotting]
  figures:
    vp: {value: 2, unit: VP, status: printed, label: Award}
    further: {value: 1, unit: VP, status: printed, label: For each further card}
    most: {value: 4, unit: VP, status: printed, label: At most}

defender-vp:
  title: The guns stay silent
  status: printed
  page: 19
  text: If the guns are never directed on to the target, the defender gets {vp}.
  terms: [spotting score, artillery VP, failed to spot]
  figures:
    vp: {value: 2, unit: VP, label: Award}
