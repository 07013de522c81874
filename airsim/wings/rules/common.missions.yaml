overfly-straight:
  title: Fly straight over the target
  status: printed
  page: 7, 9, 11, 17, 18, 22
  text: To bomb or photograph, fly a straight over any part of the target.
  ruling: >-
    Only a plain straight will do, at any altitude. Its arrow must cross the target, or it must
    leave your base on it. End a phase clear of the target before you try again.
  reason: >-
    The booklet names straights and stalls separately elsewhere, so a stall, climb, dive or sideslip
    is no straight. Without the last sentence, one crossing of a big target could be several runs.
  terms: [bomb run, overfly, drop bombs, photo pass, sideslip, stall, turning]

observer-fit:
  title: The observer must be fit
  status: printed
  page: 7, 9, 18–20
  text: An observer with {wounds} can no longer bomb, photograph, spot or observe.
  terms: [incapacitated, wounded observer, can I bomb]
  figures:
    wounds: {value: 2, unit: wound, range: [1, 3]}

head-for-home:
  title: Heading for home
  status: printed
  page: 14
  text: A plane that must head for home takes the shortest way to a friendly edge.
  ruling: >-
    It starts with its next plan, and makes for its own edge. Judge a plan by the way left after it:
    the distance to that edge, plus {about_turn} if the plane faces directly away, or less in
    proportion. That must be within {leeway} of the shortest that any safe plan leaves. A safe plan
    stays off the ground, and leaves room to turn inside the other edges. With no safe plan, fly
    any.
  reason: >-
    The booklet does not say how to judge the shortest way. At a real table, turn the quickest way
    and then fly straight.
  terms: [head for home, turn for home, shortest route, nearest friendly edge, must leave]
  figures:
    about_turn: {value: 3, unit: ruler, range: [1, 10], status: stand-in, label: Added for facing away}
    leeway: {value: 0.25, unit: ruler, range: [0.05, 10], status: stand-in}

no-guns-on-task:
  title: No guns while on the job
  status: printed
  page: 7, 9, 17–20, 22, 30
  text: While a plane carries out its mission, no gun aboard may fire or unjam.
  ruling: >-
    That is only in a phase spent on the job, when no jam counter comes off. Say that you are on the
    job as you show the card.
  reason: The booklet does not say for how long the guns are silent. We take the shortest time that still costs something.
  terms: [shoot while bombing, shoot while photographing, shoot while observing, observer, unjam, rear gun, fire and bomb]

no-fire-or-smoke:
  title: Not while burning or smoking
  status: printed
  page: 7, 9, 17–20, 22, 30
  text: A plane that is burning or trailing smoke cannot carry out the mission until that has cleared.
  terms: [can I bomb while smoking, on fire, flames, photograph]

defender-free-exit:
  title: Nothing left to stop
  status: printed
  page: 7, 18–20
  text: Once the attacker has no two-seater on the table, a defender may leave and concede nothing.
  ruling: >-
    Any edge will do. It makes no difference whether the two-seaters were shot down or flew off.
  reason: The booklet names no edge, and asks only that no two-seater be present.
  terms: [defender leaves, go home, free exit, two-seater shot down, break off]

laden-scout:
  title: A scout with bombs is clumsy
  status: printed
  page: 17, 22
  text: While it carries bombs, a scout flies no steep card and no Immelmann.
  ruling: >-
    You may plan one after a straight, meaning to be rid of the bombs by then. If any is still
    aboard when the card is shown, fly a straight instead. A damaged engine's compulsory stall is
    always allowed.
  reason: >-
    A stall is steep, so without that exception a laden scout with a damaged engine would have no
    legal plan. The booklet names no penalty for a barred card.
  terms: [carrying bombs, loaded, Immelmann with bombs, stall with bombs, fighter bomber]

jettison:
  title: Dumping a scout's bombs
  status: printed
  page: 17, 22
  text: While it flies a straight, a scout may dump its bombs and be nimble again.
  ruling: It must be a plain straight, and all the bombs go. They never score, wherever they fall.
  reason: If dumped bombs could hit, a smoking or shooting scout could get round the limits on a bomb run.
  terms: [jettison, drop bombs early, get rid of bombs, ditch]

scout-bomb-runs:
  title: A scout's bomb runs
  status: printed
  checked_by: [airsim.wings.edition_checks.aircraft_mistakes]
  page: 17, 22
  text: >-
    A British scout has bombs for {british}, and a SPAD XIII for {spad}. No other scout carries any.
  ruling: Go by who built the type, whoever flies it.
  reason: A SPAD in British service fits both of the booklet's descriptions.
  terms: [how many bombs, Camel bombs, SPAD bombs, 25 lb, fighter bomber]
  figures:
    british: {value: 2, unit: run, range: [1, 6], label: A British scout}
    spad: {value: 1, unit: run, range: [1, 6], label: A SPAD XIII}
