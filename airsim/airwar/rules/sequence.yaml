two-phases:
  title: A turn is two phases
  status: printed
  page: 3
  text: Every machine moves, and may fire, twice in a turn, once in each of its two phases.
  terms: [turn order, sequence of play, round]

segments:
  title: The four segments
  status: printed
  page: 3
  text: A phase goes Prep, Move, Fire, Speed. Everybody finishes one segment before the next begins.
  reason: The columns of our copy are shuffled, but each segment appears twice, so both phases have all four.
  terms: [order of play, what comes next, steps]

prep-first-phase:
  title: Prep in the first phase
  status: printed
  page: 3
  text: Set your throttle, lay your card, and then roll for initiative.
  terms: [start of turn, planning]

prep-second-phase:
  title: Prep in the second phase
  status: printed
  page: 3
  text: Lay a new card and roll initiative afresh. The throttle stays where it is.
  terms: [change speed in phase 2, planning]

move-segment:
  title: The Move segment
  status: printed
  page: 3
  text: Stalled machines drift before anyone flies. Then each of the others in turn rolls for its manoeuvre, if any, and moves.
  terms: [who moves first, movement order]

fire-segment:
  title: The Fire segment
  status: stand-in
  page: 3
  text: >-
    Nobody fires until everybody has moved. Name all the targets, roll all the bursts, and only then
    mark the damage, so a machine that is shot down still gets its own shot.
  reason: The rules put firing after movement, but give it no order. Initiative is only ever said to order the moves.
  terms: [simultaneous, who fires first, return fire, shoot back]

speed-segment:
  title: The Speed segment
  status: printed
  page: 3
  text: >-
    First, stalled machines try to recover. Second, speeds change for recoveries and manoeuvres.
    Third, anyone above Max rolls for damage.
  terms: [end of phase, when does speed change]

initiative-roll:
  title: Rolling for initiative
  status: printed
  page: 4
  text: Each machine rolls its own D6 in every phase.
  terms: [initiative number, who goes first]

initiative-speed-penalty:
  title: Too slow or too fast
  status: printed
  page: 4
  text: Take {penalty} off your initiative if your speed is under {slow} or over {fast}.
  ruling: Use your speed after the throttle. The number may fall to 0.
  reason: The throttle is set earlier in Prep, and no floor is given.
  terms: [initiative modifier, minus one]
  figures:
    penalty: {value: 1, range: [0, 6]}
    slow: {value: 6, range: [0, 30]}
    fast: {value: 12, range: [0, 30]}

initiative-order:
  title: Low numbers move first
  status: printed
  page: 4
  text: Move from the lowest initiative up to the highest. High is good, since you see where the others have gone.
  terms: [order of movement, who moves last]

initiative-ties:
  title: Tied initiative
  status: printed
  page: 4
  text: >-
    The slower machine goes first. At one speed, it is the one with the worse Manoeuvre grade, and
    after that the one with more damage. If they are still level, roll plain D6s until one is lower.
  ruling: Compare grades as damage has left them, and damage in points lost.
  reason: Damage changes the grade itself, and both fighters have the same DP.
  terms: [tie-break, same number, draw, roll off]

tailing-position:
  title: Getting on a tail
  status: interpreted
  page: 4
  text: >-
    You may tail an enemy who is no more than {reach} away and inside a wedge {spread} wide ahead of
    you, so long as you are behind the line of his wings.
  reason: >-
    The angle could be the whole wedge, or the angle to each side, which would match the gun arc.
    The other arcs are given whole, so we take this one whole. A switch gives the wider reading.
  terms: [tailing, on his six, follow, pursuit]
  figures:
    reach: {value: 12, unit: inch}
    spread: {value: 30, unit: degree, range: [1, 90]}
    each_side: {value: false, label: The tailing angle is to each side}

tailing-order:
  title: A tailer moves next
  status: stand-in
  page: 4
  text: >-
    Say whom you tail after initiative, before the cards turn up. You then move straight after him,
    whatever you rolled. A chain moves from the front, and two on one tail keep their usual order.
    Behind a stalled machine, you move once the drifting is done. In a ring, whoever was due first
    loses his tail.
  reason: Moving straight after the quarry is printed. When to declare, and the chains and rings, are ours, so that there is always one order.
  terms: [tailing order, Lufbery circle, declare tailing]

tailing-copy:
  title: Copying his manoeuvre
  status: printed
  page: 4
  text: >-
    When the cards turn up, a tailer may try to swap his for his quarry's. He needs {needs} or more
    on a D10, and skill counts.
  ruling: >-
    Add skill to the die. If he fails he keeps his own card, and he needs none to try. Copying a
    dummy means an ordinary move. He cannot copy what his machine may not fly.
  reason: >-
    Skill could shift the die or the target, and we let it help, as it does elsewhere. Dummies are
    there to fool a pursuer.
  terms: [match manoeuvre, follow a break, change card]
  figures:
    needs: {value: 7, range: [1, 11]}

tailing-copy-still-tests:
  title: A copy must still be flown
  status: printed
  page: 4
  text: Copying only changes your card. Roll for the manoeuvre itself when you move, like anybody else.
  terms: [two rolls, tailer test]
