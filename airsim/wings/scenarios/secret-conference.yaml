format: 1
number: 2A
title: Secret Conference
pitch: Bomb the generals' lunch.
kit: [two-seater, target card, damage deck B]
mechanisms: château table
options:
  scouts: {label: Extra German scouts, up_to: secret-conference.forces.extra}
  two_seaters: {label: Extra two-seaters, up_to: 1}
limits:
  - total: [scouts, two_seaters]
    at_most: secret-conference.forces.extra
    text: The Germans may add only so many planes in all
  - total: [secret-conference.forces.two_seaters, two_seaters]
    at_most: [secret-conference.forces.scouts, scouts]
    text: Two-seaters may not outnumber scouts
sides:
  Germans:
    power: German
    planes:
      - type: UFAG C.I
        count: [secret-conference.forces.two_seaters, two_seaters]
        bombs: secret-conference.runs.bombs
      - {type: Fokker D.VII, count: [secret-conference.forces.scouts, scouts]}
  British:
    planes:
      - {type: Sopwith Snipe, count: [secret-conference.forces.two_seaters, two_seaters]}
      - {type: Sopwith Snipe, count: [secret-conference.forces.scouts, scouts]}
ground:
  Château: target
objectives:
  - {do: bomb, target: Château, rule: secret-conference.runs}
exits:
  - {side: British, how: destroyed, vp: secret-conference.german-vp.kill}
  - {side: British, vp: secret-conference.german-vp.fled}
  - {how: destroyed, vp: secret-conference.british-kill-vp.vp}
  - {if: smoke or fire, vp: secret-conference.british-kill-vp.vp, reason: burning or smoking}
  - {how: other edge, vp: secret-conference.british-exit-vp.vp}
  - {if: bombs aboard, vp: secret-conference.british-exit-vp.vp, reason: with a bomb aboard}
  - if: [scout, two-seater left]
    vp: secret-conference.british-exit-vp.vp
    reason: deserting a two-seater
  - {vp: 0, rule: secret-conference.free-exit}
chapter:
  in_play: runs
  borrows: "common: overfly-straight observer-fit no-guns-on-task no-fire-or-smoke"
