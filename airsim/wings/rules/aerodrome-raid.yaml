optional-bombs:
  title: Bombs are optional
  status: printed
  page: 22
  text: Any scouts may fly this raid. If they are British or SPAD XIIIs, the attacker may hang bombs on as many of them as he likes.
  terms: [must I carry bombs, German attacker, 25 lb, scenario 7]

aa-guns:
  title: The aerodrome's guns
  status: printed
  page: 22
  text: The aerodrome has {guns}, anywhere on the table but more than {apart} apart.
  ruling: The defender places them before any plane is set up. Measure between their centres.
  reason: The booklet does not say who places them or when. They are the defender's, so he does.
  terms: [AA guns, anti-aircraft machine guns, where, how far apart, airfield, scenario 7]
  figures:
    guns: {value: 2, unit: AA machine gun, range: [0, 4]}
    apart: {value: 1, unit: ruler, range: [0, 1.5]}

attack:
  title: Attacking the aerodrome
  status: printed
  page: 22
  text: >-
    Strafe it with your guns, or bomb it: a run deals {cards} from damage deck {deck}.
  ruling: >-
    Strafe it like any ground card. Lay its cards face up, count only their points, and redraw an
    explosion. A jam still stops a gun that fired. The aerodrome is one card in size, and can take
    any amount of damage.
  reason: The booklet gives it no size, limit or special damage, and scores only points, of which an explosion card has none.
  terms: [strafe the airfield, bomb damage, explosion card, hangars, scenario 7]
  figures:
    cards: {value: 2, unit: card, range: [1, 4]}
    deck: {value: A, options: [A, B, C, D]}

attacker-vp:
  title: VP for wrecking the aerodrome
  status: printed
  page: 22
  text: The attacker scores {vp} for every {damage} on the aerodrome. Its guns are worth nothing.
  ruling: Round down, so a scratch scores for nobody.
  reason: The booklet does not mention rounding.
  terms: [points for damage, round up or down, AA gun points, scenario 7]
  figures:
    vp: {value: 1, unit: VP, label: Award}
    damage: {value: 5, unit: damage, range: [1, 30]}

defender-vp:
  title: VP for an unharmed aerodrome
  status: printed
  page: 22
  text: The defender scores {vp} if the aerodrome ends the game with no damage.
  ruling: Cards that are all zeros do it no harm.
  reason: The booklet asks for damage, not hits.
  terms: [no damage, zero cards, target untouched, scenario 7]
  figures:
    vp: {value: 2, unit: VP, label: Award}

free-exit:
  title: Leaving a damaged aerodrome
  status: printed
  page: 22
  text: Once the aerodrome is damaged, an attacker may leave and concede nothing.
  ruling: Any damage at all will do, and any edge.
  reason: The booklet names no edge, and no least amount.
  terms: [leave without penalty, fly home, scenario 7]
