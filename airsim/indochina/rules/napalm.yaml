low-level:
  title: Napalm goes in low
  status: printed
  text: Napalm can be dropped only from low level.
  terms: [height, canister]

delivery-error:
  title: Where the canister falls
  status: stand-in
  text: Canisters tumble, so always roll a D6, and shift the target point as it says.
  reason: The chart is lost. A pin re-throws the top scores, so those must be the accurate ones.
  terms: [napalm scatter, error chart]
  tables:
    table:
      die: 6
      columns:
        ahead: {range: [-6, 6], label: Bases ahead}
        right: {range: [-6, 6], label: Bases right}
      rows: {1: [-1, 0], 2: [1, 0], 3: [0, -1], 4: [0, 1], 5-6: [0, 0]}

pinned-reroll:
  title: Napalm while rattled
  status: printed
  text: A pinned pilot rolls again if the die shows {from} or more.
  ruling: The second roll stands, however many pins he has.
  reason: The source does not say how often. Rolling until clear would rule out an accurate drop.
  terms: [reroll, pinned pilot]
  figures:
    from: {value: 5, range: [1, 6], label: Roll again from}
    per_pin: {value: false, status: interpreted, label: A re-roll for each pin}

pattern:
  title: The pattern
  status: stand-in
  text: The fire covers these boxes, laid along the flight path. Before he rolls, the pilot picks which box marked TP goes on the target point.
  reason: The number of boxes and the choice of two are printed. Their shape and their dice are lost.
  terms: [napalm template, area, shape]
  tables:
    table:
      heading: Box
      name_pattern: "[A-H]"
      columns:
        ahead: {range: [-8, 8]}
        right: {range: [-8, 8]}
        dice: {range: [0, 12]}
        tp: {label: TP}
      rows:
        A: [-1, 0, 3, false]
        B: [-1, 1, 3, false]
        C: [0, 0, 5, true]
        D: [0, 1, 5, true]
        E: [1, 0, 5, false]
        F: [1, 1, 5, false]
        G: [2, 0, 3, false]
        H: [2, 1, 3, false]

fire-dice:
  title: Who is burnt
  status: printed
  text: A squad with any of its base in the pattern is attacked with the dice of its box.
  terms: [napalm dice, partly in]

straddling:
  title: Across two boxes
  status: printed
  text: A squad that lies in boxes of different strengths takes the strongest.
  terms: [straddle]

modifiers:
  title: Cover from napalm
  status: printed
  text: Cover and hardpoints count as they do against rifles, apart from trenches and wet jungle.
  terms: [small arms, napalm a bunker]

enfiladed-trench:
  title: Down the trench
  status: stand-in
  text: A trench is no cover if the aircraft flies along it, which we take as within {angle} of its line.
  reason: The exception is printed, but enfilade is not defined.
  terms: [enfilade, along the trench]
  figures:
    angle: {value: 30, unit: degree, range: [1, 90]}

wet-jungle:
  title: Wet jungle
  status: printed
  text: Napalm loses {dice} against a squad in wet jungle.
  ruling: This is on top of the jungle's cover. The scenario says which jungle is wet.
  reason: If it only replaced the cover, it would be no exception at all.
  terms: [monsoon, rain]
  figures:
    dice: {value: 1, unit: die, range: [0, 4], label: Dice lost}

evacuation:
  title: Getting out
  status: printed
  text: After the dice, every survivor without a roof leaves the fire by the shortest way.
  ruling: >-
    It goes even if pinned or suppressed, and draws no reactive fire. Its owner settles any tie.
  reason: The move is compulsory, so we let nothing hinder it. On these pages, a tie goes to a way that leads into cover.
  terms: [run from the fire, move out]

aftermath-unharmed:
  title: Unharmed, but shaken
  status: printed
  text: A squad that ran out unharmed is now pinned.
  ruling: >-
    That is all: it does not go on to take a pinned squad's test.
  reason: We read the three cases side by side, so a squad takes only one, by its state after the dice.
  terms: [aftermath, missed]

aftermath-pinned:
  title: Pinned, and burning
  status: printed
  text: A squad that ran out pinned must roll to rally as if it were suppressed. If it passes it stays pinned, and if not it is suppressed.
  terms: [aftermath, rally test]

aftermath-suppressed:
  title: Suppressed already
  status: printed
  text: A squad that ran out suppressed is no worse off.
  terms: [aftermath]

smoke:
  title: Smoke
  status: printed
  text: Cover the pattern with smoke while it burns.
  ruling: No squad may enter it. It does not block flak.
  reason: >-
    Squads are driven out of the fire, so we let none walk in. Smoke is not among the things said to
    block flak.
  terms: [burning area, move through fire]

burn-out:
  title: Burning out
  status: printed
  text: As each initiative ends, roll a D6. The fire goes out on {out} or more.
  ruling: Either side's initiative counts, this one included. Roll for each fire.
  reason: The source says each initiative, and does not say whose.
  terms: [how long does napalm burn]
  figures:
    out: {value: 5, range: [2, 6], label: Goes out on}

burn-out-wet:
  title: A damp fire
  status: printed
  text: Add {bonus} to that roll if the fire touches water or wet jungle.
  ruling: Add it only once, even for both.
  reason: The source names the two as one condition.
  terms: [river, paddy]
  figures:
    bonus: {value: 1, range: [0, 4]}

trapped:
  title: Trapped under a roof
  status: printed
  text: >-
    A squad under a roof takes the dice but stays put. Until the fire is out it cannot move, shoot
    or rally.
  ruling: It suffers no aftermath.
  reason: The aftermath follows from being driven out, which these squads are not.
  terms: [overhead cover, bunker in the fire]
