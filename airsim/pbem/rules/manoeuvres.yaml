altitude-shown:
  title: Everyone sees your height
  status: printed
  source: manoeuvres
  text: Altitude is always in play and never secret. Each plane's level is marked on its base.
  terms: [altitude marker, number on the base, how high is he]

dive:
  title: Diving
  status: printed
  source: manoeuvres
  text: A dive costs {levels}, and your climb counters stay with you.
  ruling: >-
    An order that would take you below level 1 is refused. If you cannot avoid it, you crash-land.
  reason: Nothing is said of diving from level 1, so we use the floor given for smoke.
  terms: [keep climb counters, lose height, dive at level 1, descend]
  figures:
    levels: {value: 1, unit: level, range: [1, 3]}

immelmann:
  title: The Immelmann
  status: printed
  source: manoeuvres
  text: Put a straight on each side of the Immelmann card, and it earns a climb counter.
  ruling: >-
    The counter comes as the Immelmann card is flown. The three cards may run over from one turn
    into the next. Your type's climb figure says how many counters make a level.
  reason: All of this follows the boxed game.
  terms: [Immelman, turn round, reverse, gain a counter]

split-s:
  title: The Split-S
  status: printed
  source: manoeuvres
  text: >-
    Lead into the Immelmann card with a stall, follow it with a straight, and you turn round
    {levels} lower.
  ruling: You keep your climb counters.
  reason: Counters are not mentioned, so we treat it like a dive.
  terms: [split S, downward Immelmann, stall then Immelmann]
  figures:
    levels: {value: 1, unit: level, range: [1, 3]}

zoom-dive:
  title: The zoom dive
  status: printed
  source: manoeuvres
  text: >-
    The straight that follows a dive may carry a bonus card, flown in the same phase. It may not be
    steep, and after an overdive it is a straight.
  ruling: >-
    Nobody fires between the two. The bonus must be a spare card of your deck, and not an Immelmann.
  reason: >-
    The two cards are played at one time. An Immelmann is not steep, but we bar it since it changes
    height.
  terms: [zoom, extra card, fourth card, bonus card, four cards]

overdive:
  title: The overdive
  status: printed
  source: manoeuvres
  text: Fly a stall, a dive and then a straight. The straight costs {levels} on top of the dive.
  ruling: Anyone may do it. Once you have dived out of a stall, the straight is compulsory.
  reason: That is two steep cards running, which is otherwise a Daredevil's trick, but it is listed with no such limit.
  terms: [over dive, two levels, stall then dive]
  figures:
    levels: {value: 1, unit: level, range: [1, 3]}

loop:
  title: The loop
  status: printed
  source: manoeuvres
  text: >-
    Only an Exceptional Pilot may fly two Immelmanns running, with a straight before and after the
    pair. He gains no height by it.
  ruling: >-
    It takes four cards, so it spans two turns, and needs the ability however it is split. Smoke
    costs him height meanwhile as usual.
  reason: >-
    A turn has room for only three cards. The second Immelmann takes back what the first earned.
  terms: [loop the loop, two Immelmanns, double Immelmann]
