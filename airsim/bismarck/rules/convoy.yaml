ships:
  title: The convoy
  status: printed
  text: There are {freighters} and {destroyers}. Each is a target of its own.
  terms: [how many ships, targets]
  figures:
    freighters: {value: 8, unit: Freighter, range: [1, 12]}
    destroyers: {value: 8, unit: Destroyer, range: [1, 12]}

card-changes:
  title: The ships' figures
  status: stand-in
  text: >-
    These replace the figures on the target cards. They give the damage at which a ship is Damaged and
    sunk, and its two flak ratings. A ship keeps its damage for the whole campaign.
  reason: >-
    The real figures were on the campaign's log sheet, which our copy lacks. Only aircraft are said to
    lose their hits between missions.
  terms: [log sheet, sink a ship, ship damage, repair]
  tables:
    ships:
      heading: Ship
      name_pattern: Freighter|Destroyer
      columns:
        damaged: {range: [1, 60]}
        sunk: {range: [1, 60]}
        target_flak: {range: [0, 6], label: Target Flak}
        area_flak: {range: [0, 6], label: Area Flak}
      rows: {Freighter: [2, 3, 1, 0], Destroyer: [2, 4, 2, 1]}

area-flak-start:
  title: Area Flak at first
  status: printed
  text: While the screen of Destroyers holds, every attacker meets Area Flak {flak}, whichever ship it is after.
  terms: [starting flak, first mission flak]
  figures:
    flak: {value: 1, range: [0, 6], label: Area Flak}

area-flak-threshold:
  title: Breaking the screen
  status: printed
  text: >-
    Once {vp} or more in all have been scored on at least {ships}, each ship's own Area Flak
    applies.
  ruling: >-
    Every ship that you count must have yielded some VP. The change holds from the next draw on.
  reason: The source speaks of a total, so we do not ask that much of each ship. It also names a count of ships, so each must have scored.
  terms: [area flak drops, destroyer screen]
  figures:
    ships: {value: 3, unit: Destroyer, range: [1, 12]}
    vp: {value: 6, unit: VP, range: [1, 100], label: VP}

area-flak-japanese:
  title: Their own flak
  status: printed
  text: A Japanese fighter that is Over Target meets Area Flak {flak}, even after the screen is broken.
  terms: [friendly fire]
  figures:
    flak: {value: 1, range: [0, 6], label: Area Flak}

strafing-suppression:
  title: Strafing keeps heads down
  status: interpreted
  text: A strafer that scores a Hit or better takes {less} off that ship's Target Flak, for its own attack alone.
  reason: >-
    “That attack” might be the strafer's own, or the whole strike on the ship. We take the narrow
    sense, though it leaves the Beaufighters little to suppress. The switch gives the wide one.
  terms: [flak suppression]
  figures:
    less: {value: 1, range: [0, 6], status: printed, label: Flak lost}
    whole_strike: {value: false, label: Strafing helps every later attacker}

damaged-flak:
  title: A Damaged ship's flak
  status: printed
  text: From the moment that a ship is Damaged, its Target Flak is {less} lower for good.
  terms: [crippled ship guns, permanent reduction]
  figures:
    less: {value: 1, range: [0, 6], label: Flak lost}

flak-reduction-cap:
  title: Reductions do not add up
  status: printed
  text: Strafing and damage together take no more than {most} off a ship's Target Flak.
  ruling: Cloud comes within the same limit.
  reason: >-
    The limit is printed for strafing and damage, with a “never”. Cloud comes from the boxed games'
    text, which we let the campaign overrule. The switch counts cloud on top.
  terms: [cumulative, stack]
  figures:
    most: {value: 1, range: [0, 6], label: Most flak lost}
    cloud_on_top: {value: false, status: interpreted, label: Cloud lowers flak further}

very-low-minimum:
  title: There is always a gun for a low flier
  status: printed
  text: >-
    A ship whose Target Flak has been brought down to nothing still draws {cards} against a bomber
    at Very Low.
  ruling: >-
    So does a ship that starts with no flak, but not one that has sunk. A Beaufighter counts as a
    bomber here.
  reason: A damaged ship should not outshoot a sound one, and a strafer flies as low as any bomber.
  terms: [zero flak, mast height]
  figures:
    cards: {value: 1, unit: card, range: [0, 6]}
