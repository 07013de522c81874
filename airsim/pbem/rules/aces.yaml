status:
  title: Becoming an ace
  status: printed
  source: aces
  text: >-
    At {kills} a pilot or observer is an ace. He has what all aces have, and one ability drawn by
    lot.
  ruling: >-
    He is an ace from the next turn on. The lot is among the abilities that he lacks and can use.
  reason: When it starts is not said, but abilities are announced in turn reports.
  terms: [ace, five kills, ace skill, special ability]
  figures:
    kills: {value: 5, unit: kill, range: [1, 50]}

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
  status: printed
  source: aces
  text: >-
    An ace's shots take effect before other men fire, so a plane that he downs never shoots back.
  ruling: This goes gun by gun, and equals fire together. For tailing, only pilots count.
  reason: Nothing is said of an ace observer with an ordinary pilot. We give the edge to the man, and not his plane.
  terms: [firing order, who shoots first, simultaneous]

daredevil:
  title: Daredevil
  status: printed
  source: aces
  text: Pilots only. Once a turn he may follow a steep card with another.
  ruling: The pair counts against the turn of its second card.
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
  status: printed
  source: aces
  text: Pilots only. Once a game he shrugs off a damage card, which goes under its deck.
  ruling: The umpire uses it on the first card that would destroy him, ahead of any medal.
  reason: He should choose after seeing the card, but cannot be asked in mid-turn.
  terms: [evade, lucky pilot, ignore a card]

exceptional-pilot:
  title: Exceptional Pilot
  status: printed
  source: aces
  text: Pilots only. He may fly a card a second time in one turn, as if his deck held another copy.
  ruling: Only one card a turn may be repeated, and every other limit still binds him.
  reason: The example opens a turn with an Immelmann. We take it that the turn before ended on a straight.
  terms: [same card twice, two Immelmanns in a turn]

perfect-aim:
  title: Perfect Aim
  status: printed
  source: aces
  text: Pilot or observer. Once a turn he may have the aim bonus on a shot that has not earned it.
  ruling: It goes to his first such shot in each turn.
  reason: He should choose the shot, but cannot be asked in mid-turn.
  terms: [free aim bonus, plus one]

long-shot:
  title: Long Shot
  status: printed
  source: aces
  text: Pilot or observer. A target is at short range if the two poles are within {reach}.
  ruling: This is for a target on his own level. Fire between levels is unchanged.
  reason: >-
    Height is not mentioned. This one measure is pole to pole, which leaves a thin band of long
    range.
  terms: [sniper, short range at long range]
  figures:
    reach: {value: 1, unit: ruler}

itchy-trigger-finger:
  title: Itchy Trigger Finger
  status: printed
  source: aces
  text: Pilot or observer. He fires even before the aces who lack this ability.
  terms: [shoot first, ace against ace]

upgraded-guns:
  title: Upgraded Machine Guns
  status: printed
  source: aces
  text: Pilot or observer. If his own gun deals from damage deck {worse}, it deals from {better} instead.
  ruling: It is drawn by lot like the others. A man with nothing to upgrade draws again.
  reason: It is worded as a choice, but the general rule is that abilities go by lot.
  terms: [better guns, B to A, twin guns]
  figures:
    worse: {value: B, options: [A, B], label: Damage deck before}
    better: {value: A, options: [A, B], label: Damage deck after}

bullet-checker:
  title: Bullet Checker
  status: printed
  source: aces
  text: Pilot or observer. Only a red jam stops his gun, and a green one does nothing.
  terms: [green cross, red cross, ignore jam]
