balloon-position:
  title: Where the balloon goes
  status: printed
  page: 23
  text: Tether it midway across the table, {distance} from the defender's edge, with its nose toward the attacker.
  terms: [place the balloon, target balloon]
  figures:
    distance: {value: 45, unit: cm, range: [15, 70]}

defender-entry:
  title: The defenders arrive late
  status: interpreted
  page: 23
  text: >-
    The defender's {scouts} start off the table. He lays a left or a right card face down on each one's
    deck, and shows them as turn {turn} ends. Each scout then goes on his edge, with its peg within
    {reach} of that corner as he sees it, and flies from the next turn.
  reason: The booklet has the attacker lay these cards, but its next paragraph says that the defender chose them, and a man cannot keep a secret from himself.
  terms: [secret corner, left or right, reinforcements, when do the defenders come on]
  figures:
    scouts: {value: 2, unit: scout, range: [1, 2], status: printed}
    turn: {value: 2, range: [1, 11], status: printed}
    reach: {value: 0.5, unit: ruler, range: [0.5, 2], status: printed}

alternative-defence:
  title: Guns in place of a scout
  status: printed
  page: 23
  text: >-
    The defender may make do with {scouts}. In return he has {onions}, and {rolled} rolled on this
    table.
  ruling: >-
    An Allied defender takes Archie in place of any flaming onion. The usual set-up has no guns.
  reason: Flaming onions are German. The briefing promises Archie, but only this set-up lists any.
  terms: [alternative forces, anti-aircraft guns, flak, AA]
  figures:
    scouts: {value: 1, unit: scout, range: [1, 2]}
    onions: {value: 1, unit: flaming onion, range: [0, 3]}
    rolled: {value: 3, unit: more gun, range: [0, 6]}
  tables:
    table:
      die: 6
      columns:
        gun: {options: [Archie, flaming onion, machine gun]}
      rows: {1-2: Archie, 3-4: flaming onion, 5-6: machine gun}

hidden-guns:
  title: The guns are face down
  status: printed
  page: 23
  text: The defender lays his guns anywhere on the table, face down. Each is turned up when it first fires.
  terms: [hidden AA, secret guns, reveal a gun, where do the guns go]

attacker-setup:
  title: The balloon busters set up
  status: printed
  page: 23
  text: Once the defender has laid his cards, the attacker puts {scouts} in formation within {wings.common.deployment.depth} of his own edge.
  terms: [attacking forces, deploy]
  figures:
    scouts: {value: 2, unit: scout, range: [1, 4]}

period-weapons:
  title: Early war or late
  status: printed
  checked_by: [airsim.wings.edition_checks.aircraft_mistakes]
  page: 23
  text: >-
    Late in the war, every attacker has incendiary bullets. Early on nobody does, but an Allied
    attacker may make one of his scouts a {rocket_plane} with rockets.
  ruling: Agree the period; late is usual. The pilots have the skill that these weapons need.
  reason: The booklet gives no dates. These weapons need a skill that it never hands out, so we take it that they come with it.
  terms: [incendiaries or rockets, Le Prieur, which weapons, 1916]
  figures:
    rocket_plane: {value: Nieuport 16}

length:
  title: When balloon busting ends
  status: printed
  page: 23
  text: >-
    The winch starts with the game, which ends when its {wings.balloons.haul-down.turns} are up or a
    side has no planes left.
  ruling: Destroying the balloon does not end it.
  reason: The booklet does not list the balloon's loss as an ending, and the attackers have still to get home.
  terms: [game length, turn limit, game over]

delayed-winch:
  title: Holding the winch
  status: printed
  page: 24
  text: >-
    If you agree to it, the defender may keep the balloon up, and start the winch as any turn
    begins. The game then ends in {wings.balloons.haul-down.turns}.
  ruling: That turn is the first of them. He need never start the winch.
  reason: Counting that turn makes a start on turn 1 the usual game.
  terms: [alternative game length, delay the winch, pull down later]

attacker-vp:
  title: VP for the balloon
  status: printed
  page: 24
  text: >-
    The attacker scores {destroyed} for destroying it, {burning} if it lands alight, or {damaged} if
    it lands with more than half its damage.
  ruling: Only the best of these counts.
  reason: The booklet does not say whether they add up. If they did, a burning wreck on the ground would be worth as much as a kill.
  terms: [balloon score, half damage, landed burning]
  figures:
    destroyed: {value: 3, unit: VP}
    burning: {value: 2, unit: VP}
    damaged: {value: 1, unit: VP}

defender-vp:
  title: VP for keeping it up
  status: interpreted
  page: 24
  text: The defender scores {vp} if the attackers are gone and the balloon is still flying. A safe landing scores nothing for either side.
  reason: >-
    The booklet pays the defender if the game ends before the balloon is down. We take a destroyed
    balloon to have come down. Read the other way, the attacker gains less by destroying it than by
    letting it land alight.
  terms: [defender's score, balloon survives, driven off]
  figures:
    as_printed: {value: false, label: A destroyed balloon scores for the defender too}
    vp: {value: 2, unit: VP, status: printed, label: Award}

free-exit:
  title: The attackers may always go home
  status: printed
  page: 24
  text: An attacker that leaves by his own edge concedes nothing, whatever has become of the balloon.
  terms: [leave the table, fly home, break off]
