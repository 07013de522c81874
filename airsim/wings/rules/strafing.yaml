table:
  title: The table for strafing
  status: printed
  page: 21
  text: Play on a table {width} by {depth}, over no man's land.
  terms: [table size, playing area]
  figures:
    width: {value: 90, unit: cm, range: [80, 200]}
    depth: {value: 90, unit: cm, range: [80, 200]}

forces:
  title: Forces for strafing
  status: interpreted
  page: 21
  text: The attacker flies {attackers} and the defender {defenders}. The attacker may add up to {most_added}, and the defender then adds as many.
  reason: >-
    The booklet lets the attacker raise the number of planes, and does not say whose. Scenarios 2A
    and 2B match each extra plane, and free ones would be no choice at all, so we match them here
    too.
  terms: [how many planes, extra scouts]
  figures:
    as_printed: {value: false, label: The defender adds no planes}
    attackers: {value: 2, unit: scout, range: [1, 4], status: printed}
    defenders: {value: 1, unit: scout, range: [1, 4], status: printed}
    most_added: {value: 2, unit: scout, range: [0, 2], status: printed}

attacker-setup:
  title: The attacker sets up first
  status: printed
  page: 21
  text: Here the attacker goes first, within {wings.common.deployment.depth} of his own edge. The defender then lays out the targets.
  terms: [who sets up first, deploy]

target-placement:
  title: Laying out the ground targets
  status: printed
  page: 21
  text: >-
    The defender lays {targets}, of kinds that nobody knows yet. Each must be {from_edge} or more
    from every edge, and {spacing} or more from every other.
  ruling: Lay them face down, and measure from their centres.
  reason: Measured from the cards' edges, we could find no way to fit them all in. Even from their centres it is tight, so start from three rows of three.
  terms: [place targets, will not fit, ground markers, how far apart, grid]
  figures:
    targets: {value: 8, unit: target, range: [1, 12]}
    from_edge: {value: 1, unit: ruler, range: [0.25, 2]}
    spacing: {value: 1, unit: ruler, range: [0.5, 2]}

target-type:
  title: Finding out what is down there
  status: printed
  page: 21
  text: >-
    At set-up and after each card, roll a D6 for every face-down target that has an attacker's base
    within {reach} of its centre. A trench or gun may fire in that same phase; a supply column never
    fires.
  reason: >-
    A target can be in range before anyone has moved. It is turned up at once, but nothing fires
    until the first card has been flown.
  terms: [reveal a target, soft target, supply column, trench, AA machine gun, face down]
  figures:
    as_printed: {value: true, label: Targets are turned up at set-up too}
    reach: {value: 1, unit: ruler, status: printed}
  tables:
    table:
      die: 6
      status: printed
      columns:
        target: {options: [supply column, trench, machine gun]}
      rows: {1-2: supply column, 3-4: trench, 5-6: machine gun}

defender-entry:
  title: The defender comes when he likes
  status: printed
  page: 21
  text: As any turn starts, the defenders may come on at the middle of any edge but the attacker's.
  ruling: They come together and in formation, before planning. They need never come at all.
  reason: Several planes cannot share one point, so the leader takes it. Staying away costs nothing, since the targets are then left to their fate.
  terms: [reinforcements, enter the table, which edge, arrive]

vp:
  title: VP for ground targets
  status: interpreted
  page: 21
  text: >-
    The attacker scores {attacked} for each target that he attacks, the first time, and {neutralised} more
    for each that he neutralises. Once he has attacked one, his planes may go home free.
  reason: The booklet could also mean one award in all for the first attack. We give it for each target, and take one attack as the mission done.
  terms: [strafing score, points for targets, neutralise, first attack]
  figures:
    attacked: {value: 1, unit: VP, status: printed}
    neutralised: {value: 1, unit: VP, status: printed}
