profile:
  title: The AEG G.IV
  status: printed
  page: 12–13
  text: >-
    This twin-engined bomber carries a pilot, a nose gunner who also aims the bombs, and a rear
    gunner. Each gunner has a single gun. Every man and each engine is hurt separately.
  terms: [heavy bomber, AEG crew, AEG damage points, AEG stats, playsheet]

deck:
  title: The AEG's manoeuvre deck
  status: stand-in
  page: 12
  text: >-
    Make its deck from the cards of manoeuvre deck D, J or I. Take only straights, plain turns,
    stalls, a climb, a dive and a gentle sideslip each way. It has no Immelmann.
  reason: The booklet's counts survive, but not the pictures that said which card each was. This is our best fit.
  terms: [AEG cards, which deck, AEG Immelmann, maneuver]

altitude:
  title: The AEG's climb
  status: printed
  page: 12
  text: >-
    With any bomb aboard the AEG cannot play its climb card. Without, it climbs like any other
    plane.
  ruling: Its climb rate is in counters to a level. Laden or not, it never starts above its ceiling.
  reason: >-
    The booklet gives a climb rate and a ceiling only for an empty AEG, and the boxed game counts
    climb so.
  terms: [AEG climb, AEG ceiling, laden, climb with bombs]

no-flip:
  title: The AEG cannot flip
  status: printed
  page: 12
  text: Between a left card and a right card, the AEG must fly a straight.
  ruling: >-
    Only a plain straight will do. Sideslips count as left or right, and last turn's cards count
    too.
  reason: The booklet asks for a straight in between, so we do not let a stall, climb or dive stand in for one.
  terms: [left then right, reverse the turn, S turn, flip, AEG turning]

arcs:
  title: The AEG's arcs
  status: printed
  page: 13
  text: The nose gun covers everything ahead of the peg, and the rear gun everything behind.
  ruling: Both may fire at a base that lies across the line.
  reason: The booklet does not mention a target abeam. There are two gunners, so we let each shoot.
  terms: [AEG front gun, AEG rear gun, field of fire, abeam, both guns]

blind-spot-flat:
  title: The AEG's rear gun, without altitude
  status: printed
  page: 13
  text: If the line from peg to peg leaves the AEG's base by its rear edge, a short-range shot deals only {cards}.
  terms: [AEG rear gun, blind spot, on its tail, tail gunner]
  figures:
    cards: {value: 1, unit: card, range: [0, 4]}

blind-spot-altitude:
  title: The AEG's rear gun, with altitude
  status: printed
  page: 13
  text: >-
    The rear gun has no shot if all of these hold: the line from peg to peg leaves by the AEG's rear
    edge, the first half of the ruler touches the target's base, and the two are at one level.
    A scout that hides below the tail is shot at through the trapdoor.
  reason: >-
    The trapdoor cures only the blind spot below the tail. The booklet keeps the one at the same
    level.
  terms: [AEG rear gun, blind spot, trapdoor, below and behind, tail gunner]

bomb-aimer:
  title: The nose gunner aims the bombs
  status: printed
  page: 15
  text: The AEG cannot bomb once its nose gunner is out of action. In a phase when he bombs, his gun neither fires nor unjams.
  ruling: He is out of action from the wound that stops him firing.
  reason: >-
    The booklet says incapacitated, which is not on its wound table. We count it as for an observer.
  terms: [bombardier, front gunner, shoot while bombing, incapacitated]

double-vp:
  title: The AEG counts double, once
  status: interpreted
  page: 11, 15
  text: >-
    Downing an AEG, its bombs and its failure to bomb are all worth double. The AEG raid's awards
    are already doubled, so use them as they stand. An AEG that flees is worth what any plane is.
  reason: The raid's figures are exactly twice those of the ordinary bombing raid, so the later page explains them.
  terms: [double points, AEG victory points, doubled twice]
