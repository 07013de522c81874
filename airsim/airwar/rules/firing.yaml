one-attack:
  title: One burst a phase
  status: printed
  page: 6
  text: A pilot fires once in a phase, at one target.
  terms: [split fire, two targets, how often]

fixed-guns-grouped:
  title: Fixed guns fire together
  status: printed
  page: 6
  text: All the guns that point ahead make one burst, with one pool of dice.
  terms: [twin guns, Vickers, Spandau]

arc:
  title: The gun arc
  status: printed
  page: 6
  text: Your target must be no more than {half} to either side of your nose.
  reason: >-
    The angle is measured from straight ahead, and the printed template agrees: its gun arc is twice
    as wide.
  terms: [firing arc, cone, can I shoot]
  figures:
    half: {value: 30, unit: degree, range: [1, 90], label: Angle to each side}

range:
  title: Range
  status: printed
  page: 6-7
  text: The guns reach {reach}.
  terms: [how far can I shoot, distance]
  figures:
    reach: {value: 12, unit: inch, range: [1, 36]}

gun-classes:
  title: Kinds of gun
  status: printed
  page: 6-7
  text: >-
    Rifle-calibre weapons, up to 8 mm, are machine guns; from 12 mm until 20 mm they are heavy ones.
    Only the belt-fed machine gun has figures here, and both fighters carry it.
  reason: The weapon table is scrambled in our copy, but every other row points to the full game. Calibre has no effect on play.
  terms: [calibre, heavy machine gun, cannon, drum]
  table_only: With one kind of gun there is nothing to decide.

gun-dice:
  title: Dice for each gun
  status: printed
  page: 7
  text: Pick up {dice} D6s for each gun that works.
  terms: [how many dice, firepower]
  figures:
    dice: {value: 4, range: [1, 8]}

hit-number:
  title: What hits
  status: printed
  page: 6
  text: Every die that shows {needs} or more is a hit, whether it is a D6 or a D10.
  reason: The words “or more” can only matter for a D10, so those hit far more often.
  terms: [to hit, sixes, score a hit]
  figures:
    needs: {value: 6, range: [1, 10]}

modifier-method:
  title: Building the pool
  status: printed
  page: 7
  text: Modifiers change the number of dice, and never their scores. Round the number up.
  ruling: >-
    Add any bonus dice first. Then, for each halving in turn, halve the D6s and the D10s separately,
    rounding both up.
  reason: No order is given. We halve every die, so nobody gets to pick which ones go. A switch halves first, which spares the D10s.
  terms: [modifiers, round up, order of halving]
  figures:
    halve_first: {value: false, status: interpreted, label: Halve before adding D10s}

minimum-die:
  title: Always one die
  status: printed
  page: 7
  text: No pile of halvings leaves you with less than one D6.
  terms: [minimum, no dice left]

close-range:
  title: Close range
  status: interpreted
  page: 7
  text: Add {dice} D10s to a burst from {reach} or nearer.
  reason: The guns fire as one, so we give bonus D10s once to a burst. A switch gives them, and those for an easy target, to each gun.
  terms: [point blank, short range bonus]
  figures:
    reach: {value: 4, unit: inch, range: [0.5, 36]}
    dice: {value: 2, range: [0, 4]}
    per_gun: {value: false, label: Bonus D10s are for each gun}

frontal-shot:
  title: Firing from ahead
  status: printed
  page: 7
  text: Halve your dice if you are anywhere ahead of the line of the target's wings.
  ruling: >-
    Exactly on the line you are neither ahead nor behind, so there is no halving and no tailing.
  reason: >-
    The rules speak only of ahead and behind. This halving lacks the others' footnote, but the
    general rule rounds it up too.
  terms: [head-on, front arc, deflection, wing line]

vulnerable-target:
  title: An easy target
  status: printed
  page: 7
  text: Add {dice} D10 against a machine that is stalled, or has just failed a Power Dive.
  ruling: The bonus is never added twice.
  reason: >-
    Stalls and failures share one row of the table. No other failure in these rules gives a bonus.
  terms: [stalled target, sitting duck]
  figures:
    dice: {value: 1, range: [0, 4]}

evading-target:
  title: An evading target
  status: printed
  page: 7
  text: Halve your dice if the target has brought off a Jink, a Barrel Roll or a Break in this phase.
  terms: [dodging, harder to hit]

manoeuvring-firer:
  title: Firing out of a manoeuvre
  status: printed
  page: 7
  text: Halve your dice if you tried a Barrel Roll or a Break in this phase, even if it failed. The other cards cost you nothing.
  terms: [shoot after a break, snap shot]

crippled-firer:
  title: Firing while crippled
  status: printed
  page: 7
  text: Halve your dice if your own machine is crippled.
  terms: [damaged shooter]

ammunition:
  title: Ammunition
  status: interpreted
  page: 8
  text: You have {boxes} of ammunition. Cross one off in any turn in which you fire; it covers both phases.
  reason: The allowance is given in turns, and a turn is two phases. That seldom runs out in a short game, so a switch makes every burst cost a box.
  terms: [ammo, out of bullets, how many shots]
  figures:
    boxes: {value: 6, unit: box, range: [1, 12]}
    per_burst: {value: false, label: Every burst costs a box}
