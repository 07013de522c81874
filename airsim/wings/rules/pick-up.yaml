stories:
  title: Who is waiting
  status: printed
  page: 29
  text: >-
    Pick a story: a pilot forced down on an earlier sortie, the spy Agent Orange, or a friend who has
    only just crashed. A two-seater fetches either of the first two. The last rides home on a scout's wing.
  terms: [downed airman, spy, nun, Agent Orange, rescue, meadow]

forces:
  title: Forces for the pick-up
  status: interpreted
  page: 29
  text: >-
    The attacker has a two-seater with its back seat empty, and {scouts}; the defender has
    {defenders}. The attacker may add up to {extra}, and the defender adds as many.
  reason: >-
    The booklet lets the attacker raise the number of planes, and does not say whose. Scenarios 2A
    and 2B match each extra plane, and free ones would be no choice at all, so we match them here
    too.
  terms: [rescue forces, extra scouts, escort, empty seat]
  figures:
    scouts: {value: 2, unit: scout, range: [1, 3], status: printed}
    defenders: {value: 2, unit: scout, range: [1, 4], status: printed}
    extra: {value: 2, unit: scout, range: [0, 2], status: printed}
    as_printed: {value: false, label: The defender adds no planes}

variants:
  title: Variants
  status: printed
  page: 29
  text: >-
    There are two variants on the standard game. With novices, the attacker gives up {fewer} and
    every defender is a novice. On the wing, the two-seater stays at home, and any attacking scout
    may make the pick-up.
  ruling: >-
    Play the standard game, agree a variant, or roll a D6 for one. Nothing replaces the two-seater.
  reason: The booklet prints the table without naming a die or saying that you must roll.
  terms: [alternative scenario, novice defenders, no two-seater, scout pick-up]
  figures:
    fewer: {value: 1, unit: scout, range: [0, 1]}
  tables:
    table:
      die: 6
      columns:
        variant: {options: [standard, novices, on the wing]}
      rows: {1-2: standard, 3-4: novices, 5-6: on the wing}

setup:
  title: Secret starts, then the troops
  status: printed
  page: 29
  text: >-
    Each player secretly writes down where along his own edge he will start. The defender then puts
    his troops in the middle third of the table. Last, both show their notes and set up together.
  ruling: >-
    The third is of the table's depth, and each troop base's centre must be in it. Your note places
    your leader, with every peg within {wings.common.deployment.depth} of your edge. A flight that
    would hang over a side slides in until it fits.
  reason: That third lies between the attacker and the meadow. The usual set-up gives the depth.
  terms: [secret entry, write down, start point, middle third, place the troops]

ground-troops:
  title: The hidden troops
  status: printed
  page: 29
  text: >-
    The defender has {bases} of troops. Nobody knows what one holds until an attacker comes within
    {reach}: then roll for it. Both kinds fire all round.
  ruling: >-
    Measure from its centre to the attacker's base as a card ends, and roll a D6. A supply column,
    or marching infantry if you prefer, deals {soft_cards} from damage deck {soft_deck} to one plane
    within {soft_reach}.
  reason: >-
    The booklet names no die. It gives soft targets an arc of fire but no weapon, so their rifles
    are ours.
  terms: [reveal troops, marching infantry, supply column, soft target, AA gun, ground fire]
  figures:
    bases: {value: 3, unit: base, range: [0, 6]}
    reach: {value: 1, unit: ruler}
    soft_cards: {value: 1, unit: card, range: [1, 4], status: stand-in, label: A column's fire}
    soft_deck: {value: B, options: [A, B, C, D], status: stand-in, label: Its deck}
    soft_reach: {value: 0.5, unit: ruler, status: stand-in, label: Its range}
  tables:
    table:
      die: 6
      columns:
        target: {options: [supply column, machine gun]}
      rows: {1-3: supply column, 4-6: machine gun}

landing:
  title: Landing in the meadow
  status: printed
  page: 30
  text: >-
    You must land within {reach} of the passenger in the meadow. With altitude, use your own landing
    rules.
  ruling: >-
    He waits at the meadow's centre. Measure to your peg when the landing card has been flown. If
    you use altitude but have no landing rules, fly the three stalls at level {level}.
  reason: >-
    The booklet does not say where he stands, or which card must be in range, but it calls the first
    stall the landing. It prints no landing rules, so the level is ours.
  terms: [how close, touch down, land, half a ruler, meadow]
  figures:
    reach: {value: 0.5, unit: ruler}
    level: {value: 1, range: [1, 10], status: stand-in, label: The level for landing}

three-stalls:
  title: The three stalls
  status: amended
  page: 30
  text: >-
    Fly stall, climb, stall: you land, he scrambles aboard, and you lift off. The climb moves as a
    stall and gains no height. Though steep, the three may follow each other, even into a new turn,
    and never crash you. They are only for landing at the meadow, and no gun fires or unjams
    meanwhile. You may not try with fire, smoke or a pilot who has {wings.basics.wounds.disabled}.
    If that befalls you before he boards, the cards already planned are flown but collect nobody.
  printed: Nothing excuses the third stall, which is a steep card flown with the passenger aboard.
  reason: As printed, a scout always crashes as it lifts off with a man on its wing.
  terms: [stall climb stall, pick up the spy, take off, two stalls in a row, rescue]
  figures:
    as_printed: false

rear-gun:
  title: The empty back seat
  status: printed
  page: 30
  text: >-
    The two-seater's rear gun is silent until the passenger is aboard and the plane has lifted off.
    He then fires it as a novice, and takes crew hits as an observer would.
  ruling: A crew hit on the empty seat wounds nobody, but its points count.
  reason: The booklet does not cover a hit on the empty seat.
  terms: [passenger fires, spy shoots, rear gunner, novice, empty seat]

wing-rider:
  title: A passenger on the wing
  status: amended
  page: 30
  text: >-
    Once a scout has lifted off with its passenger, any steep card crashes it, and a crew hit wounds
    both men. A damaged engine does not force it to stall while he is aboard.
  printed: Nothing excuses the stall that a damaged engine demands in every turn.
  reason: A stall is steep, so as printed any engine hit would kill them both.
  terms: [clinging to the wing, steep with passenger, scout rescue, crash, engine hit]
  figures:
    as_printed: false

vp:
  title: VP for the passenger
  status: printed
  page: 30
  text: >-
    The attacker gets {attacker} for picking the passenger up. The defender gets {defender} unless
    the passenger gets safely back to friendly ground.
  ruling: He is safe when he leaves alive by the attacker's edge. Both sides may score.
  reason: The two awards have different conditions. We take friendly territory to be the attacker's own edge.
  terms: [rescue score, shot down after pick-up, spy killed, safe home]
  figures:
    attacker: {value: 2, unit: VP}
    defender: {value: 2, unit: VP}

no-exit-vp:
  title: Leaving is free
  status: printed
  page: 30
  text: A plane destroyed scores as usual. One that leaves the table concedes nothing, whatever the edge.
  terms: [flee, exit VP, run away, go home]
