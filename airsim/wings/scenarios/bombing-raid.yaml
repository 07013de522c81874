format: 1
number: 2
title: Bombing Raid
pitch: Get a two-seater over the target, straight and level.
kit: [two-seater, target card, damage deck B]
options:
  scouts: {label: Extra scouts, up_to: bombing-raid.forces.extra}
  two_seaters: {label: Extra two-seaters, up_to: bombing-raid.forces.extra}
limits:
  - total: [scouts, two_seaters]
    at_most: bombing-raid.forces.extra
    text: The attacker may add only so many planes in all
sides:
  attacker:
    planes:
      - {type: two-seater, count: [1, two_seaters], bombs: bombing-raid.runs.runs}
      - {type: scout, count: [bombing-raid.forces.scouts, scouts]}
  defender:
    planes:
      - {type: scout, count: bombing-raid.forces.defenders}
      - {type: scout, count: [scouts, two_seaters], unless: bombing-raid.forces.as_printed}
ground:
  Target: target
objectives:
  - {do: bomb, target: Target, rule: bombing-raid.runs}
score:
  - {for_each: bomb, to: attacker, vp: bombing-raid.vp.bomb}
  - {if_no: bomb, to: defender, vp: bombing-raid.vp.unbombed}
exits:
  - side: defender
    how: leaves
    if_no: two-seater left
    vp: 0
    rule: common.defender-free-exit
    reason: with no two-seater left to stop
chapter:
  in_play: runs
  borrows: "common: overfly-straight observer-fit no-guns-on-task no-fire-or-smoke defender-free-exit"
