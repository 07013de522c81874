setup:
  title: Playing alone
  status: printed
  text: You fly the Allied bombers, with every resource in force. Your escorts do nothing but take Japanese fighters away with them.
  ruling: A grade above Historical is a win, and one below it a loss.
  reason: The source gives grades, and no winner.
  terms: [solo, one player]

start-altitude:
  title: Where the Japanese start
  status: printed
  text: Their fighters start at {altitude}.
  ruling: So do those that come late.
  reason: Late Arrival allows any altitude, but the late element in the example of play dives from here.
  terms: [CAP set-up]
  figures:
    altitude: {value: Medium, options: [Very Low, Low, Medium, High, Very High]}

paired-removal:
  title: Fighters pair off
  status: printed
  text: If both sides have fighters as a turn begins, pick one from each at random, and remove them.
  ruling: Latecomers arrive first. Beaufighters do not count.
  reason: The example removes a Wingman who has only just come. The Beaufighters are not listed as escorts.
  terms: [what do escorts do, remove fighters]

removal-harmless:
  title: Paired fighters come to no harm
  status: printed
  text: Nobody scores for them, and a P-38G that goes this way can still fly mission 4.
  terms: [removed escort returns]

dive:
  title: The Japanese dive
  status: printed
  text: An element with no bomber on its level may drop a level before it attacks.
  ruling: It does so whenever there is a bomber below. It never climbs.
  reason: The source says “may”, but there is nobody to choose. We have it dive whenever that could help.
  terms: [change altitude, climb]

attack:
  title: Every fighter attacks
  status: printed
  text: Each Japanese fighter that is left attacks one bomber on its own level, each turn.
  ruling: He may go for a Beaufighter too.
  reason: The source speaks only of bombers, but the Beaufighters are part of the strike.
  terms: [CAP attacks, how many attacks]

wingman-no-attack:
  title: A Wingman who dives must wait
  status: printed
  text: A Wingman makes no attack in a turn in which he changed altitude.
  ruling: He is still a Wingman when his Leader has gone.
  reason: The campaign promotes nobody, and its example takes care over which of a pair is removed. The switch promotes him, as the boxed game does.
  terms: [promote, lone wingman]
  figures:
    promote: {value: false, status: interpreted, label: A Wingman left alone becomes a Leader}

mini-hand:
  title: The fighter's cards
  status: printed
  text: Leader or not, an attacker draws the mini-hand of a Wingman, and lays it face up.
  terms: [hand size, face up]

forced-target:
  title: When the fighter chooses
  status: printed
  text: If that hand holds a Maneuvering or a Half Loop, the order of priority picks the bomber.
  terms: [fighter picks target]

target-priority:
  title: The order of priority
  status: printed
  text: >-
    He goes for the bomber with the most damage. Break a tie by the best Bomb Rating left, then by
    the smallest formation or element, and then by lot.
  ruling: Count damage in hits. A bomber that has bombed has no rating left.
  reason: >-
    Damage could also mean a flipped card. Each test is used only on those still tied, as in the
    example of play.
  terms: [which bomber is attacked]

free-target:
  title: When you choose
  status: printed
  text: With neither card in his hand, you say which bomber he attacks.
  terms: [player picks target]

bomber-hand:
  title: The bomber's cards
  status: stand-in
  text: >-
    A bomber under fire draws a card for each point of its turret rating. In formation, it adds its
    Turret Support. Those of one type on one level make a formation, and all B-17s count as one type.
  reason: >-
    The source leaves the cards to the boxed game, where some bombers hold a full hand. We give them all
    a mini-hand, of a size that fits the example of play. Nor does it list the formations, so those are
    ours too.
  terms: [Turret Support, defensive cards]

response-order:
  title: Answering his fire
  status: printed
  text: >-
    Answer his IMS and OotS cards in any order. A Spoiled Attack cancels his card. An IMS or OotS of
    yours hits him, but his still hits you.
  ruling: Answer each with one card. A fighter that is Destroyed plays no more.
  reason: The example of play shows both aircraft hit, but not what happens after a kill.
  terms: [return fire, gunners]

forced-response:
  title: He dodges if he can
  status: printed
  text: When you fire back, he must play any card in his hand that answers yours.
  terms: [Japanese response, evade gunners]

damaged-leave:
  title: Damaged fighters go home
  status: printed
  text: As each turn ends, take every Damaged Japanese fighter out of the mission.
  terms: [disengage, break off]

over-target:
  title: They follow you in
  status: printed
  text: The Japanese fighters always go Over Target.
  ruling: They keep their altitude, and dive and attack as in any other turn.
  reason: The source does not say which height they follow.
  terms: [CAP follows bombers]
