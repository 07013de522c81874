format: 1
number: 7
title: Aerodrome Raid
pitch: Shoot up their airfield before breakfast.
warning: The rules for ground fire are in another book, so ours are stand-ins.
kit: [target card, ground cards, damage deck B]
options:
  bombers:
    label: Scouts with bombs, at most
    up_to: common.scout-forces.most
    default: 1
    needs: {attacker: Allied}
  guns:
    label: The guns
    choices: {close: Beside it, forward: Further out}
    more: yes
sides:
  attacker:
    planes: {type: scout, count: planes, carries: bombs, carriers: bombers}
  defender:
    planes: {type: scout, count: planes}
ground:
  Aerodrome: target
  Gun: {kind: guard guns, near: Aerodrome, forward_when: {guns: forward}}
objectives:
  - {do: damage, target: Aerodrome, rule: common.scout-bomb-runs}
score:
  - for_each: damage
    per: aerodrome-raid.attacker-vp.damage
    to: attacker
    vp: aerodrome-raid.attacker-vp.vp
  - {if_no: damage, to: defender, vp: aerodrome-raid.defender-vp.vp}
exits:
  - side: attacker
    how: leaves
    if: objective met
    vp: 0
    rule: aerodrome-raid.free-exit
    reason: after damage is done
notes:
  - {rule: aerodrome-raid.optional-bombs, text: Bombs go only on scouts that could carry them.}
  - "The guns are a suggestion: the defender may site his own."
chapter:
  in_play: attack
  borrows:
    - "common: overfly-straight no-guns-on-task no-fire-or-smoke"
    - "common: scout-bomb-runs laden-scout jettison"
    - "basics: aa-machine-gun strafing ground-damage"
  # A few games are not sure to bring a bomber over the target in smoke, or with a shot to take.
  enforces:
    - aerodrome-raid
    - "common: overfly-straight scout-bomb-runs laden-scout jettison"
    - "basics: aa-machine-gun strafing ground-damage"
