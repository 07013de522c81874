format: 1
number: 2B
title: AEG G.IV Bombing Raid
pitch: Nurse a heavy bomber to the target and back.
warning: The pictures of the AEG's manoeuvre cards are lost, so its deck is our guess.
kit: [AEG G.IV, target card, damage deck B]
mechanisms: scout pairings
options:
  scouts: {label: Extra scouts a side, up_to: aeg-raid.forces.extra}
sides:
  attacker:
    power: German
    planes:
      - {type: AEG G.IV, bombs: aeg-raid.runs.runs}
      - {type: escort, count: [aeg-raid.forces.escorts, scouts]}
  defender:
    planes: {type: pairing, count: [aeg-raid.forces.defenders, scouts]}
ground:
  Target: target
objectives:
  - {do: bomb, target: Target, rule: aeg-raid.runs}
score:
  - {for_each: bomb, to: attacker, vp: aeg-raid.bomb-vp.bomb}
  - {if_no: bomb, to: defender, vp: aeg-raid.bomb-vp.unbombed}
exits:
  - {how: destroyed, type: AEG G.IV, vp: aeg-raid.kill-vp.aeg}
  - {how: destroyed, vp: aeg-raid.kill-vp.scout}
notes:
  - {rule: aeg.double-vp, text: This raid's awards are already doubled for the AEG.}
chapter:
  in_play: runs
  borrows: ["common: overfly-straight", aeg]
  # The rest of the AEG's rules need rarer damage than a few games are sure to deal.
  enforces:
    - aeg-raid
    - "common: overfly-straight"
    - "aeg: altitude arcs blind-spot-altitude blind-spot-flat deck declare-damage double-vp fire"
    - "aeg: gunner-wounds no-flip profile smoke which-engine who-is-wounded"
  # The forces and awards on the sheet have already taken these into account.
  unbriefed: ["aeg-raid: forces scout-pairings", "aeg: profile double-vp"]
