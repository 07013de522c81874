status:
  title: Becoming an ace
  status: interpreted
  source: aces
  text: >-
    At {kills} a pilot or observer is an ace, from the next turn on. He has what all aces have, and one
    ability drawn by lot from those that he lacks and can use.
  reason: When it starts is not said, but abilities are announced in turn reports.
  terms: [ace, five kills, ace skill, special ability]
  figures:
    kills: {value: 5, unit: kill, range: [1, 50], status: printed}

further-abilities:
  title: More abilities
  status: printed
  source: aces
  text: Every {kills} after that bring an ace another ability.
  terms: [second ability, eight kills]
  figures:
    kills: {value: 3, unit: kill, range: [1, 50]}

tailing:
  title: Tailing an ace
  status: printed
  source: aces
  text: It takes an ace to tail an ace.
  terms: [can I tail an ace]

fire-first:
  title: Aces fire first
  status: interpreted
  source: aces
  text: An ace's shots take effect before other men fire, so a plane that he downs never shoots back. This goes gun by gun, and equals fire together. For tailing, only pilots count.
  reason: Nothing is said of an ace observer with an ordinary pilot. We give the edge to the man, and not his plane.
  terms: [firing order, who shoots first, simultaneous]

daredevil:
  title: Daredevil
  status: interpreted
  source: aces
  text: Pilots only. Once a turn he may follow a steep card with another. The pair counts against the turn of its second card.
  reason: A pair can straddle two turns, so it has to belong to one of them.
  terms: [two steep cards, steep after steep]

acrobatic:
  title: Acrobatic Pilot
  status: printed
  source: aces
  text: Pilots only. He owes no straight after an Immelmann card, though he must still lead into it.
  terms: [acrobat, no straight after Immelmann]

good-in-evading:
  title: Good in Evading
  status: interpreted
  source: aces
  text: Pilots only. Once a game he shrugs off a damage card, which goes under its deck. The umpire uses it on the first card that would destroy him, ahead of any medal.
  reason: He should choose after seeing the card, but cannot be asked in mid-turn.
  terms: [evade, lucky pilot, ignore a card]

exceptional-pilot:
  title: Exceptional Pilot
  status: interpreted
  source: aces
  text: Pilots only. Once a turn he may fly one card a second time, as if his deck held another copy. Every other limit still binds him.
  reason: The example opens a turn with an Immelmann. We take it that the turn before ended on a straight.
  terms: [same card twice, two Immelmanns in a turn]

perfect-aim:
  title: Perfect Aim
  status: interpreted
  source: aces
  text: Pilot or observer. His first shot in each turn that would lack the aim bonus gets it anyway.
  reason: He should choose the shot, but cannot be asked in mid-turn.
  terms: [free aim bonus, plus one]

long-shot:
  title: Long Shot
  status: interpreted
  source: aces
  text: Pilot or observer. A target on his level is at short range if the two poles are within {reach}.
  reason: This one measure is pole to pole, which leaves a thin band of long range. We leave fire between levels as it is.
  terms: [sniper, short range at long range]
  figures:
    reach: {value: 1, unit: ruler, status: printed}

itchy-trigger-finger:
  title: Itchy Trigger Finger
  status: printed
  source: aces
  text: Pilot or observer. He fires even before the aces who lack this ability.
  terms: [shoot first, ace against ace]

upgraded-guns:
  title: Upgraded Machine Guns
  status: interpreted
  source: aces
  text: Pilot or observer. If his own gun deals from damage deck {worse}, it deals from {better} instead.
  reason: It is worded as a choice, but abilities go by lot. A man with nothing to upgrade draws again.
  terms: [better guns, B to A, twin guns]
  figures:
    worse: {value: B, options: [A, B], status: printed, label: Damage deck before}
    better: {value: A, options: [A, B], status: printed, label: Damage deck after}

bullet-checker:
  title: Bullet Checker
  status: printed
  source: aces
  text: Pilot or observer. Only a red jam stops his gun, and a green one does nothing.
  terms: [green cross, red cross, ignore jam]
