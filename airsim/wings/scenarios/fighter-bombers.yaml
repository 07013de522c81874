format: 1
number: 2C
title: Fighter Bombers
pitch: "Scouts with bombs: press on, or dump them and fight."
kit: target card
sides:
  attacker:
    power: Allied
    planes: {type: bombing scout, count: planes, carries: bombs}
  defender:
    planes: {type: scout, count: planes}
ground:
  Target: target
objectives:
  - {do: bomb, target: Target, rule: common.scout-bomb-runs}
score:
  - {for_each: bomb, to: attacker, vp: fighter-bombers.vp.bomb}
  - {if_no: bomb, to: defender, vp: fighter-bombers.vp.unbombed}
exits:
  - {side: attacker, how: leaves, if: bombs aboard, vp: victory.fled.vp, reason: with bombs aboard}
  - {side: attacker, how: leaves, vp: 0, rule: fighter-bombers.free-exit, reason: with no bombs}
notes:
  - {rule: fighter-bombers.eligible, text: The attacker flies a type that could carry bombs.}
chapter:
  borrows:
    - "common: overfly-straight no-guns-on-task no-fire-or-smoke"
    - "common: scout-bomb-runs laden-scout jettison"
