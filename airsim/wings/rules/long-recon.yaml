forces:
  title: Forces for the long reconnaissance
  status: interpreted
  page: 20
  text: >-
    The attacker has a two-seater, escorted by {scouts}; the defender has {defenders}. The attacker
    may add up to {extra}, and the defender adds as many.
  reason: >-
    The booklet lets the attacker raise the number of planes, and does not say whose. Scenarios 2A
    and 2B match each extra plane, and free ones would be no choice at all, so we match them here
    too.
  terms: [reconnaissance forces, extra scouts, escort]
  figures:
    scouts: {value: 1, unit: scout, range: [0, 3], status: printed}
    defenders: {value: 2, unit: scout, range: [1, 4], status: printed}
    extra: {value: 2, unit: scout, range: [0, 2], status: printed}
    as_printed: {value: false, label: The defender adds no planes}

observation-arc:
  title: The observation arc
  checked_by: [airsim.wings.edition_checks.arc_mistakes]
  status: stand-in
  page: 20
  text: >-
    The observer looks out to either side, between the wing and the tail: from {wing} to {tail} off
    the nose. After each card, measure from the peg to any part of the target. A cloud blocks his view.
  reason: The booklet gives the wing and the tail, but no angles. Ours start square abeam, and leave a blind gap astern.
  terms: [side arc, port, starboard, can the observer see, abeam, look down]
  figures:
    wing: {value: 90, unit: degree, range: [1, 179]}
    tail: {value: 150, unit: degree, range: [2, 180]}

observing:
  title: Observing the objective
  status: printed
  page: 20
  text: >-
    Fly {cards} in a row with the objective in an observation arc, and no more than {reach} away.
  ruling: >-
    Measure from your peg as each card ends. The cards may run on into a new turn, and you may
    change sides. Any phase that fails, or in which a gun fires, sends the count back to nothing.
  reason: The booklet counts manoeuvres, not turns, and does not tie you to one side.
  terms: [long reconnaissance, three cards, consecutive, across turns, observe]
  figures:
    cards: {value: 3, unit: card, range: [1, 9]}
    reach: {value: 1, unit: ruler}

vp:
  title: VP for the report
  status: printed
  page: 20
  text: >-
    The attacker gets {attacker} if the two-seater observes the objective, then leaves by its own
    edge with the observer alive, however badly wounded. The defender gets {defender} if the
    objective is never observed, or the two-seater is shot down.
  reason: >-
    Once the objective is observed, a dead observer or an exit by the wrong edge scores for nobody.
    Turn the switch off to pay the defender whenever the attacker does not score.
  terms: [reconnaissance score, observer killed, wrong edge, report]
  figures:
    attacker: {value: 2, unit: VP, status: printed}
    defender: {value: 2, unit: VP, status: printed}
    as_printed: {value: true, label: Nobody scores for a report that goes astray}
