stall-trigger:
  title: Stalling
  status: printed
  page: 6
  text: You stall as soon as your speed is under Min; at Min you are safe.
  ruling: >-
    If the throttle did it, you drift and roll to recover in that same phase. If a manoeuvre did it,
    both wait for the next.
  reason: The Speed segment has recovery before the speed lost to manoeuvres, so a fresh stall has just missed its roll.
  terms: [too slow, below minimum, spin]

stall-restrictions:
  title: While you are stalled
  status: printed
  page: 3
  text: You have no throttle, no card and no move of your own.
  ruling: You may still fire at anyone who is in front of your guns.
  reason: Firing is not among the things forbidden. A switch forbids it.
  terms: [shoot when stalled, what can I do]
  figures:
    no_firing: {value: false, status: interpreted, label: A stalled machine cannot fire}

stall-drift:
  title: Drifting in a stall
  status: stand-in
  page: 6
  text: >-
    As the Move segment opens, roll a D6. On a 1 you drift straight ahead, and each higher face is
    a sixth of a circle further clockwise. Slide {distance} that way without turning.
  reason: The rules borrow this move from the Falling Leaf, which is only in the full game. Ours is short and random, and needs no new kit.
  terms: [random move, falling leaf, scatter]
  figures:
    distance: {value: 2, unit: inch, range: [0.1, 12]}

stall-recovery:
  title: Recovering from a stall
  status: printed
  page: 6
  text: In the Speed segment, roll a D10 and add your skill. On {needs} or more you are flying again.
  terms: [pull out, get out of a stall]
  figures:
    needs: {value: 4, range: [1, 11]}

recovery-speed:
  title: Speed after a stall
  status: printed
  page: 6
  text: You come out of a stall at your stall speed, and fly as usual from the next phase.
  ruling: Your stall speed is Min.
  reason: The rules speak of a stall speed and never define it. Anything under Min would stall you again at once.
  terms: [stall speed, how fast after recovery]

stall-crash:
  title: Spinning in
  status: printed
  page: 6
  text: Each time you fail to recover, roll a second D10. On {crashes} or less you crash.
  ruling: Skill does not count on this die.
  reason: Skill is mentioned only for the first die.
  terms: [crash, lose control]
  figures:
    crashes: {value: 2, range: [0, 10]}

overspeed-dice:
  title: Flying above Max
  status: printed
  page: 6
  text: >-
    In every Speed segment, roll a D6 for each point by which you are above Max. It makes no
    difference whether you dived, or damage has brought your Max down.
  ruling: If the test itself lowers Max, that counts from the next phase.
  reason: >-
    The dice have been counted by then. The step is in both phases, so a dive in the first is tested
    twice before you can throttle back.
  terms: [overspeed, too fast, overstress, wings come off]

overspeed-damage:
  title: Damage from overspeed
  status: printed
  page: 6
  text: Your skill counts on each die. Every one that comes to {hurts} or less costs you 1 DP.
  ruling: Add the skill to the die.
  reason: Skill is applied, with no sign given. Low rolls hurt, and skill should help.
  terms: [dive damage, structural]
  figures:
    hurts: {value: 3, range: [0, 6]}

overspeed-extra-damage:
  title: Overspeed breaks things too
  status: printed
  page: 6
  text: If overspeed costs you any DP at all, roll for extra damage.
  ruling: Roll once, however many points you lost.
  reason: It is any damage that calls for the roll, so there is one for the test and not one for each point.
  terms: [critical from diving]
