format: 1
number: 4
title: Artillery Spotting
pitch: Circle the target, and talk the guns on to it.
kit: [two-seater, target card, damage deck B]
options:
  scouts: {label: Extra scouts, up_to: artillery-spotting.forces.extra}
  two_seaters: {label: Extra two-seaters, up_to: artillery-spotting.forces.extra}
limits:
  - total: [scouts, two_seaters]
    at_most: artillery-spotting.forces.extra
    text: The attacker may add only so many planes in all
sides:
  attacker:
    planes:
      - {type: two-seater, carries: radio}
      - {type: two-seater, count: two_seaters}
      - {type: scout, count: [artillery-spotting.forces.scouts, scouts]}
  defender:
    planes:
      - {type: scout, count: [artillery-spotting.forces.defenders, scouts, two_seaters]}
ground:
  Target: target
objectives:
  - {do: direct guns, target: Target}
score:
  - for_each: directing card
    to: attacker
    vp: artillery-spotting.attacker-vp.vp
    further: artillery-spotting.attacker-vp.further
    at_most: artillery-spotting.attacker-vp.most
  - {if_no: directing card, to: defender, vp: artillery-spotting.defender-vp.vp}
exits:
  - side: defender
    how: leaves
    if_no: two-seater left
    vp: 0
    rule: common.defender-free-exit
    reason: with no two-seater left to stop
chapter:
  in_play: directing
  borrows:
    - "long-recon: observation-arc"
    - "common: observer-fit no-guns-on-task no-fire-or-smoke defender-free-exit"
