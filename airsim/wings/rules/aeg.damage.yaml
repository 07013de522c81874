declare-damage:
  title: What the AEG must announce
  status: printed
  page: 13
  text: Keep a rudder hit secret. Announce every other special damage at once, and mark it on the playsheet.
  terms: [AEG secret damage, declare, do I tell, playsheet]

who-is-wounded:
  title: Which of the AEG's crew is hit
  status: printed
  page: 13
  text: >-
    A crew symbol on the card worth {pilot_card} wounds the pilot. On any other it wounds the gunner
    nearer the shooter; roll for it if that is unclear.
  ruling: A hit on a dead man is not passed on. The card's points still count.
  reason: The booklet passes no wound on, so neither do we.
  terms: [AEG crew hit, which gunner, AEG wounded]
  figures:
    pilot_card: {value: 3, unit: point, range: [0, 10], label: The card that hits the pilot}

fuel-tank:
  title: The tank under the pilot's seat
  status: printed
  page: 13
  text: >-
    When the pilot is wounded, draw one more card. Fire or an explosion blows the AEG up. Anything
    else goes to the bottom of the deck.
  ruling: Draw it from the same deck. Its points do not count.
  reason: The booklet names no deck. It returns the card, so we do not count the points.
  terms: [fuel tank, petrol, extra card, AEG explodes]

pilot-wounds:
  title: The AEG's pilot
  status: interpreted
  page: 14
  text: >-
    Once wounded he cannot tail. At {disabled} he gives up the mission and heads for the nearest
    friendly edge. At {fatal} he is dead, and the AEG crashes.
  reason: &scrambled The table's two columns are run together in our copy. We gave the effects on guns to the gunners, as the pilot has none.
  terms: [AEG pilot hit, wounded pilot, turn for home]
  figures:
    disabled: {value: 2, unit: wound, range: [1, 5], label: Heads for home at}
    fatal: {value: 3, unit: wound, range: [1, 5], label: Dead at}

gunner-wounds:
  title: The AEG's gunners
  status: interpreted
  page: 14
  text: >-
    A wounded gunner gets no bonus for aim, and his jams take {longer_jam} more. At {disabled} he
    is out of action and cannot fire. At {fatal} he is dead.
  reason: *scrambled
  terms: [AEG gunner hit, wounded gunner, incapacitated]
  figures:
    longer_jam: {value: 1, unit: counter, range: [0, 5]}
    disabled: {value: 2, unit: wound, range: [1, 5], label: Out of action at}
    fatal: {value: 3, unit: wound, range: [1, 5], label: Dead at}

which-engine:
  title: Which engine is hit
  status: printed
  page: 14–15
  text: >-
    An engine, smoke or fire symbol strikes the engine nearer the shooter; roll for it if that is
    unclear.
  ruling: Only the engine symbol counts as an engine hit.
  reason: The paragraphs on smoke and fire also call the engine damaged. We take that only to say which one.
  terms: [left or right engine, port, starboard, AEG engine]

engine-stops:
  title: An engine stops
  status: printed
  page: 14
  text: An engine stops at {hits}. Ignore any more engine hits on it.
  terms: [AEG engine dead, second engine hit]
  figures:
    hits: {value: 2, unit: hit, range: [1, 4]}

engine-stall:
  title: The AEG's compulsory stall
  status: interpreted
  page: 14
  text: From {hits} on its engines in all, every turn must include a stall. With altitude, a dive will do instead.
  reason: >-
    Counted engine by engine, the rule about going home could never apply, so we add the two up.
    The dive is printed with that rule, but speaks of this stall.
  terms: [AEG engine damage, must I stall, dive instead of stall]
  figures:
    hits: {value: 2, unit: hit, range: [1, 8], status: printed}

one-engine-out:
  title: Flying on one engine
  status: printed
  page: 14
  text: When an engine stops, the AEG flies a straight at once and dumps its bombs.
  ruling: >-
    The straight takes the place of its next card, and the bombs score nothing. Its later cards
    stand if they are still legal.
  reason: The booklet wants a straight at once, when the cards are already planned. Swapping the next one gives no extra move.
  terms: [engine stopped, jettison, AEG dumps bombs]

three-engine-hits:
  title: The AEG limps home
  status: printed
  page: 14
  text: At {hits} on its engines, the AEG heads for the nearest friendly edge.
  ruling: >-
    Add up the hits on both engines. Once it faces that edge, it must end each turn nearer to it.
  reason: No one engine can take that many. Nobody could check the shortest route at the table.
  terms: [three engine hits, turn for home, must leave]
  figures:
    hits: {value: 3, unit: hit, range: [1, 8]}

both-engines-out:
  title: Both engines stopped
  status: printed
  page: 14
  text: With both engines stopped, the AEG crashes.
  terms: [no engines, glide, AEG crash]

smoke:
  title: A smoking engine
  status: printed
  page: 14
  text: The engine takes {counters}, and drops one each turn before the first card. The smoke is behind the pilot, so he may still tail.
  terms: [AEG smoke, AEG smoking, tailing with smoke]
  figures:
    counters: {value: 3, unit: smoke counter, range: [1, 9]}

second-smoke:
  title: Smoke on smoke
  status: printed
  page: 14
  text: More smoke on a smoking engine clears its smoke counters and sets it on fire.
  ruling: Smoke on a burning engine does nothing.
  reason: The booklet does not cover smoke on an engine that is already alight.
  terms: [AEG second smoke, smoke becomes fire]

fire:
  title: A burning engine
  status: printed
  page: 15
  text: >-
    The engine takes {counters}. Each turn, before the first card, every burning engine drops one
    and draws from damage deck {deck}, counting only points or an explosion.
  ruling: The AEG may still fly straights.
  reason: >-
    Other burning planes may not plan a straight. The AEG's own paragraph leaves that out, and with
    it a bomber that cannot flip would be locked in a circle.
  terms: [AEG on fire, AEG burning, flames, straight while burning]
  figures:
    counters: {value: 3, unit: flame counter, range: [1, 9]}
    deck: {value: A, options: [A, B, C, D]}

second-fire:
  title: Fire on fire
  status: printed
  page: 15
  text: More fire on a burning engine only tops its flame counters up to the full number.
  terms: [AEG second fire, more flames]
