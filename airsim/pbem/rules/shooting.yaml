measure:
  title: Measuring a shot
  status: printed
  source: shooting
  text: Range runs from the pole of the plane that fires to the base of its target. The pole is the boxed game's peg.
  terms: [range, pole to base, ruler, can I shoot]

overlap:
  title: Overlapping stands
  status: printed
  source: shooting
  text: You cannot fire at a plane whose stand overlaps yours, though any other target is fair game.
  ruling: Does a difference in level lift the ban? Here, {same_level_only}.
  reason: The sentence ends in a question mark, and we take it as a rule. It makes no exception for height.
  terms: [bases overlap, on top of him, too close to shoot]
  figures:
    same_level_only: {value: false, status: interpreted}

target-priority:
  title: Whom you fire at
  status: interpreted
  source: shooting
  text: >-
    The umpire picks your target. A gun stays on the plane that it fired at in the last phase, for the
    aim bonus. Failing that it takes the nearest enemy, and a die breaks a tie.
  reason: The sentence ends in a question mark, and we take it as a rule. It speaks of turns where Perfect Aim speaks of phases, and the boxed game uses phases.
  terms: [choose target, closest enemy, plus one, aim bonus, must I shoot]

standing-order:
  title: Saving your shots
  status: stand-in
  source: shooting
  text: Add “hold fire” or “short range only” to an order, and it holds until you write “fire at will”.
  reason: Players are not there to choose, and firing at every chance soon empties the guns.
  terms: [hold fire, close range only, standing order, save ammunition]

blind-spot:
  title: The rear gunner's blind spot
  status: amended
  source: blind
  text: >-
    Lay the ruler from pole to pole. A rear gun cannot fire if that line leaves its own base by the
    rear edge and reaches the target's base within {reach}. Height makes no difference.
  printed: The test applies to any target in the rear arc, and not only to one behind the tail.
  reason: A line to a plane's pole always meets its base, so as printed a rear gun could hardly ever fire at short range.
  terms: [two-seater, observer, behind the tail, rear gun cannot fire]
  figures:
    reach: {value: 0.5, unit: ruler, status: printed}
    as_printed: false
