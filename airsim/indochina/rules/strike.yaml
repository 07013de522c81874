scenario:
  title: The strike
  status: stand-in
  source: ours
  text: >-
    A Viet Minh company is caught on its way up a valley. First it may shift each of its stands, and
    then the French pick one aircraft and its load. The pilot has fuel for {passes}.
  reason: The source has no scenario, and the number of passes was on an earlier page.
  terms: [set up, how many passes, forces]
  figures:
    passes: {value: 4, unit: pass, range: [1, 8]}

initiative:
  title: Between passes
  status: stand-in
  source: ours
  text: >-
    A pass that suppresses or kills a squad keeps the initiative. After any other, the Viet Minh may
    move {moves} anywhere, and try to rally until they fail. They have no bonus to rally.
  reason: A pass is treated like fire on the ground. With no French troops to react, moves need a limit.
  terms: [Viet Minh turn, come round again]
  figures:
    moves: {value: 1, unit: stand, range: [0, 8]}

victory:
  title: Who wins
  status: stand-in
  source: ours
  text: >-
    When the aircraft leaves, the French score {killed} for each stand killed and {suppressed} for each
    still suppressed. The Viet Minh score {holding} if any stand is left, {damage} each time that
    they damaged the aircraft, and {severe} if they damaged it badly.
  reason: The source has no victory conditions.
  terms: [victory points, score, draw]
  figures:
    killed: {value: 2, unit: VP, range: [0, 20]}
    suppressed: {value: 1, unit: VP, range: [0, 20]}
    holding: {value: 1, unit: VP, range: [0, 20]}
    damage: {value: 1, unit: VP, range: [0, 20]}
    severe: {value: 2, unit: VP, range: [0, 20]}
