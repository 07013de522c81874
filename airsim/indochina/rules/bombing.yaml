low-accurate:
  title: Low bombing
  status: printed
  text: From low level, a pilot with no pins puts his bomb right on the target point.
  terms: [skip bombing, no error]

low-pinned:
  title: Low bombing while rattled
  status: printed
  text: A pinned pilot at low level rolls on the napalm's error chart.
  ruling: He rolls once, without napalm's re-roll.
  reason: Only the chart is borrowed. Napalm's re-roll would make him pay twice for one pin.
  terms: [bomb scatter]
  figures:
    rerolls: {value: false, status: interpreted, label: Napalm's re-roll applies too}

high-error:
  title: High bombing
  checked_by: [airsim.indochina.bombing.chart_mistakes]
  status: stand-in
  text: From high level, always roll a D6, and shift the target point as it says.
  reason: The chart is lost. Its modifiers show that high is good, and that it gave directions.
  terms: [bomb scatter, error chart, level bombing]
  tables:
    table:
      die: 6
      columns:
        ahead: {range: [-6, 6], label: Bases ahead}
        right: {range: [-6, 6], label: Bases right}
      rows: {1: [-1, 0], 2: [1, 0], 3: [0, -1], 4: [0, 1], 5-6: [0, 0]}

dive-bonus:
  title: Dive bombing
  status: interpreted
  text: A dive bomber adds {bonus} to that roll. A total off the top of the chart counts as its best row.
  reason: >-
    The source says to add “from” the die. Diving can only be meant to help. We give the bonus to an
    aircraft that is making a dive-bombing attack.
  terms: [Helldiver]
  figures:
    bonus: {value: 1, range: [0, 3], status: printed}

pin-penalty:
  title: High bombing while rattled
  status: printed
  text: Each pin in this pass takes {each} off that roll.
  terms: [pinned pilot]
  figures:
    each: {value: 1, range: [0, 3], label: For each pin}

wild-miss:
  title: A wild miss
  status: stand-in
  text: If nothing is left of the roll, roll a plain D6 on the chart until it gives a miss. The bomb goes that way, and {further} further.
  reason: The extra distance is printed, but not how the second roll gives a direction.
  terms: [zero or less, way off]
  figures:
    further: {value: 2, unit: base, range: [0, 6], status: printed}

blast:
  title: The blast
  status: stand-in
  text: A squad with any of its base inside the radius is attacked with the bomb's dice, as overhead fire.
  reason: The table is lost. Its footnotes show only that it had heavy and flechette bombs.
  terms: [bomb dice, blast radius, 500 lb, 1000 lb]
  tables:
    table:
      heading: Bomb
      name_pattern: Light|Medium|Heavy|Flechette
      columns:
        dice: {range: [1, 12]}
        radius: {unit: base, range: [0.5, 6]}
      rows: {Light: [4, 1.0], Medium: [5, 1.0], Heavy: [6, 2.0], Flechette: [5, 2.0]}

flechette-cover:
  title: Flechettes and cover
  status: printed
  text: Flechettes lose {dice} against a squad in any cover or on a hill.
  ruling: This is in place of the usual loss, and is taken only once.
  reason: We take it as the weapon's own deduction for cover.
  terms: [darts, Lazy Dog]
  figures:
    dice: {value: 2, unit: die, range: [0, 5], label: Dice lost}

flechette-hardpoint:
  title: Flechettes and hard cover
  status: printed
  text: Against flechettes, any cover but a hill is also a hardpoint.
  ruling: Take the hardpoint's penalty off each die, as well as losing the dice for cover.
  reason: The source takes something off “the score”, and that is how a bunker works in Crossfire.
  terms: [darts, only sixes]

heavy-direct-hit:
  title: A direct hit
  status: printed
  text: A hardpoint that a heavy bomb lands on gives cover, but takes nothing off the dice's scores.
  ruling: Other hardpoints in the blast keep their protection.
  reason: The source rewards a direct hit, and does not mention the neighbours.
  terms: [bunker busting, heavy bomb]
