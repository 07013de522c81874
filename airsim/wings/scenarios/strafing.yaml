format: 1
number: 6
title: Strafing
pitch: Shoot up the trenches, and find out what shoots back.
warning: Its ground combat rules are in another book, so ours are stand-ins.
kit: [ground cards, damage deck B]
table: {width: strafing.table.width, depth: strafing.table.depth}
options:
  extra: {label: Extra scouts, up_to: strafing.forces.most_added}
sides:
  attacker:
    start: {edge: own, first: yes}
    planes: {type: scout, count: [strafing.forces.attackers, extra]}
  defender:
    start: {like: strafing}
    planes:
      - {type: scout, count: strafing.forces.defenders}
      - {type: scout, count: extra, unless: strafing.forces.as_printed}
ground:
  T: face-down targets
objectives:
  - {do: strafe, target: T}
score:
  - {for_each: target attacked, to: attacker, vp: strafing.vp.attacked}
  - {for_each: target neutralised, to: attacker, vp: strafing.vp.neutralised}
notes:
  - {rule: strafing.attacker-setup, text: The attacker sets up first.}
  - Nobody knows what a target is until an attacker comes near, and it is rolled for.
chapter:
  in_play: [target-type, defender-entry]
  borrows: "basics: strafing ground-damage trench aa-machine-gun"
