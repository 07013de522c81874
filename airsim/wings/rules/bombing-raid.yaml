forces:
  title: Forces for the bombing raid
  status: interpreted
  page: 7
  text: >-
    The attacker flies a two-seater with bombs and {scouts}, against {defenders}. He may add up to
    {extra} of either kind, and for each the defender adds a scout.
  reason: >-
    The booklet lets the attacker raise the number of planes, and does not say whose. Scenarios 2A
    and 2B match each extra plane, and free ones would be no choice at all, so we match them here
    too.
  terms: [how many planes, extra planes, escort, bomber, scenario 2]
  figures:
    scouts: {value: 1, unit: scout, range: [0, 3], status: printed}
    defenders: {value: 2, unit: scout, range: [1, 4], status: printed}
    extra: {value: 2, unit: plane, range: [0, 3], status: printed}
    as_printed: {value: false, label: The defender adds no planes}

runs:
  title: Bomb runs in scenario 2
  status: printed
  page: 7
  text: >-
    The two-seater has {runs}. It cannot bomb while it is smoking or burning, using a gun, or
    without a fit observer.
  ruling: >-
    Each run drops one bomb, with no roll to hit. Every added two-seater is armed in the same way.
  reason: >-
    The booklet limits runs but pays for bombs; the Secret Conference makes them one and the same.
    Other scenarios say so when an added two-seater is unequipped, and this one does not.
  terms: [how many bombs, roll to hit, bomb run, can I bomb while smoking, scenario 2]
  figures:
    runs: {value: 3, unit: run, range: [1, 9]}

vp:
  title: VP for the bombing raid
  status: printed
  page: 7
  text: The attacker scores {bomb} for each bomb on the target. If there is none, the defender scores {unbombed}.
  terms: [points for bombing, failed to bomb, target untouched, scenario 2]
  figures:
    bomb: {value: 1, unit: VP, label: For each bomb}
    unbombed: {value: 2, unit: VP, label: For an unbombed target}
