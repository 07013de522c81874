cards:
  title: Manoeuvre cards
  status: stand-in
  page: 5
  text: >-
    In Prep you may put one card face down by each machine. All turn up together as the Move segment
    opens, and you are held to yours. Cards never run out; slips of paper will do.
  reason: Hidden cards, shown together, are printed. The moment is ours, and falls where a tailer can still react.
  terms: [secret, reveal, face down, special move]

dummy:
  title: Dummy cards
  status: printed
  page: 5
  text: A card may be a blank, laid to worry the enemy. You then make an ordinary move, with no roll.
  terms: [bluff, fake, feint]

test:
  title: Rolling for a manoeuvre
  status: printed
  page: 5
  text: When you move, roll a D10 and add your skill. Reach the card's difficulty and it comes off; fall short and you fly its failure.
  terms: [DR, difficulty rating, manoeuvre roll]

classes:
  title: Normal and Extreme manoeuvres
  status: printed
  page: 5-6
  text: Every manoeuvre belongs to one of two classes.
  terms: [list of manoeuvres, which are extreme]
  tables:
    table:
      heading: Manoeuvre
      name_pattern: Jink|Power Dive|Sideslip|Barrel Roll|Break
      columns:
        class: {options: [Normal, Extreme]}
      rows: {Jink: Normal, Power Dive: Normal, Sideslip: Normal, Barrel Roll: Extreme, Break: Extreme}

normal-only:
  title: Big or frail machines
  status: printed
  page: 5
  text: A grade with an n after it, such as Mn, rules out the Extreme manoeuvres. Neither of our two fighters has one.
  terms: [Ln, suffix, bomber, fragile]

jink:
  title: Jink
  status: printed
  page: 5
  text: Difficulty {difficulty}. You weave, so you cover only {thirds} of your distance, dead ahead, and are harder to hit.
  terms: [weave, dodge, evade]
  figures:
    difficulty: {value: 4, range: [1, 11]}
    thirds: {value: 2, unit: third, range: [1, 3], label: Distance}

jink-failure:
  title: A failed Jink
  status: interpreted
  page: 5
  text: You fly your whole distance dead ahead, with no pivots, and are as easy to hit as ever.
  reason: No distance is given. It was the weaving that shortened the move, and there was none. A switch keeps the shorter move.
  terms: [botched jink]
  figures:
    stays_short: {value: false, label: A failed Jink is still short}

power-dive:
  title: Power Dive
  status: printed
  page: 5
  text: >-
    Difficulty {difficulty}. Fly your whole distance dead ahead, and gain from {least} to {most}
    speed in the Speed segment. That comes on top of the throttle, and may pass Max.
  ruling: You choose how much to gain.
  reason: No die is named for the gain, so you choose it. Like any manoeuvre's change of speed, it comes too late for this move.
  terms: [dive away, gain speed]
  figures:
    difficulty: {value: 3, range: [1, 11]}
    least: {value: 1, range: [0, 5]}
    most: {value: 5, range: [1, 10]}

power-dive-limit:
  title: Too fast to dive
  status: printed
  page: 5
  text: You cannot Power Dive while you are above Max. At exactly Max, you can.
  terms: [dive twice, dive again]

power-dive-failure:
  title: A failed Power Dive
  status: interpreted
  page: 5
  text: You dive and gain the speed just the same, but you make an easy target for this phase.
  reason: In our copy this line has strayed into another column. The Power Dive is the one manoeuvre left without a failure.
  terms: [botched dive]

slides:
  title: Which way a slide goes
  status: stand-in
  page: 5-6
  text: Name the side for a Sideslip or a Barrel Roll before you roll. The slide is your whole move.
  reason: The rules do not say when the side is chosen, or whether the rest of the distance is flown.
  terms: [left or right, choose a side]

sideslip:
  title: Sideslip
  status: printed
  page: 5-6
  text: >-
    Difficulty {difficulty}. Slide {thirds} of your distance along a line
    {angle} off the nose, still facing the same way, and lose {loss} speed.
  terms: [side slip, skid, slide]
  figures:
    difficulty: {value: 4, range: [1, 11]}
    thirds: {value: 2, unit: third, range: [1, 3], label: Distance}
    angle: {value: 60, unit: degree, range: [1, 90]}
    loss: {value: 1, range: [0, 10]}

sideslip-failure:
  title: A failed Sideslip
  status: stand-in
  page: 6
  text: You fly your whole distance dead ahead, with no pivots, and keep your speed.
  reason: Only the straight line is printed. Failures that cost speed say so, and this one does not.
  terms: [botched slip]

barrel-roll:
  title: Barrel Roll
  status: printed
  page: 6
  text: >-
    Difficulty {difficulty}. Slide {share} of your distance along a line
    {angle} off the nose, still facing the same way, and lose {loss} speed. You are harder to hit.
  terms: [roll, make him overshoot]
  figures:
    difficulty: {value: 4, range: [1, 11]}
    share: {value: 50, unit: "%", range: [1, 100], label: Distance}
    angle: {value: 60, unit: degree, range: [1, 90]}
    loss: {value: 4, range: [0, 10]}

barrel-roll-failure:
  title: A failed Barrel Roll
  status: printed
  page: 6
  text: >-
    You make the same slide, but your nose swings {swing} off your course, and you lose {loss}
    speed.
  ruling: >-
    That is the whole loss, in place of the usual one. The nose swings to the side of the roll.
  reason: Added to the usual loss, this would stall either fighter from any level speed, so we take it as the total. No side is given for the swing.
  terms: [botched roll]
  figures:
    swing: {value: 60, unit: degree, range: [1, 180]}
    loss: {value: 6, range: [0, 12]}

break:
  title: Break left or right
  status: printed
  page: 6
  text: >-
    Difficulty {difficulty}. Make an ordinary move with {bonus} more allowed at each pivot. You are
    harder to hit.
  ruling: Both pivots go to the side on your card.
  reason: Nothing says that the pivots must go to the named side, but otherwise the two cards would be one. A switch frees them.
  terms: [break turn, hard turn, tight turn, HBT, EBT]
  figures:
    difficulty: {value: 5, range: [1, 11]}
    bonus: {value: 30, unit: degree, range: [1, 60]}
    either_way: {value: false, status: interpreted, label: A Break may pivot either way}

break-failure:
  title: A failed Break
  status: interpreted
  page: 6
  text: You get only your ordinary pivots, still to the side on your card, and lose a D6 of speed.
  reason: The turn that you lose could be the bonus or the second pivot. The bonus is all that a Break adds, so that is what goes.
  terms: [botched break]

full-game-only:
  title: Manoeuvres of the full game
  status: printed
  page: 6
  text: >-
    For the Immelmann, the Wingover, the Loop, the Falling Leaf and the Barrel Roll with a turn, you
    need “AirWar: 1918”.
  terms: [loop, Immelmann, wingover, falling leaf]
  table_only: There are no cards for them.
