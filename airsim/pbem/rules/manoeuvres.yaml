altitude-shown:
  title: Everyone sees your height
  status: printed
  source: manoeuvres
  text: Altitude is always in play and never secret. Each plane's level is marked on its base.
  terms: [altitude marker, number on the base, how high is he]

dive:
  title: Diving
  status: interpreted
  source: manoeuvres
  text: >-
    A dive costs {levels}, and your climb counters stay with you. An order that would take you below
    level 1 is refused. If you cannot avoid it, you crash-land.
  reason: The level and the counters are as printed. Nothing is said of diving from level 1, so we use the floor given for smoke.
  terms: [keep climb counters, lose height, dive at level 1, descend]
  figures:
    levels: {value: 1, unit: level, range: [1, 3], status: printed}

immelmann:
  title: The Immelmann
  status: interpreted
  source: manoeuvres
  text: >-
    Put a straight on each side of the Immelmann card, and it earns a climb counter as it is flown.
    The three cards may run over from one turn into the next. Your type's climb figure says how many counters make a level.
  reason: The cards and the counter are as printed. When it is earned, and running over between turns, follow the boxed game.
  terms: [Immelman, turn round, reverse, gain a counter]

split-s:
  title: The Split-S
  status: interpreted
  source: manoeuvres
  text: Lead into the Immelmann card with a stall, follow it with a straight, and you turn round {levels} lower. You keep your counters.
  reason: Counters are not mentioned, so we treat it like a dive.
  terms: [split S, downward Immelmann, stall then Immelmann]
  figures:
    levels: {value: 1, unit: level, range: [1, 3], status: printed}

zoom-dive:
  title: The zoom dive
  status: interpreted
  source: manoeuvres
  text: >-
    The straight that follows a dive may carry a bonus card, flown in the same phase before anyone
    fires. It must be a spare card of your deck, and neither steep nor an Immelmann. After an overdive it can only be a straight.
  reason: We allow no shot between the two cards. An Immelmann is not steep, but we bar it since it changes height.
  terms: [zoom, extra card, fourth card, bonus card, four cards]

overdive:
  title: The overdive
  status: interpreted
  source: manoeuvres
  text: Anyone may dive straight out of a stall. The next card must then be a straight, and it costs {levels} on top of the dive.
  reason: That is two steep cards running, which is otherwise a Daredevil's trick, but it is listed with no such limit.
  terms: [over dive, two levels, stall then dive]
  figures:
    levels: {value: 1, unit: level, range: [1, 3], status: printed}

loop:
  title: The loop
  status: interpreted
  source: manoeuvres
  text: >-
    Only an Exceptional Pilot may fly two Immelmanns running, with a straight before and after the
    pair. He comes out at the height at which he went in, less any that smoke has cost him meanwhile.
    It takes four cards, so it always spans two turns.
  reason: However it is split between turns, we ask for the ability. The second Immelmann takes back what the first earned.
  terms: [loop the loop, two Immelmanns, double Immelmann]
