format: 1
number: 10
title: Pick-up
pitch: Land behind the lines, and fetch a friend or a spy.
warning: >-
  You need a two-seater, except for the rescue on the wing. The booklet leaves ground combat to
  another book, so ours is a stand-in.
kit: [target card, ground cards, damage deck B]
mechanisms: pick-up stories
options:
  scouts: {label: Extra scouts, up_to: pick-up.forces.extra}
sides:
  attacker:
    start: {like: pick-up}
    planes:
      - {type: two-seater, carries: pick-up, unless: {variant: on the wing}}
      - {type: scout, count: [pick-up.forces.scouts, scouts], when: {variant: standard}}
      - type: scout
        count: [pick-up.forces.scouts, scouts]
        less: pick-up.variants.fewer
        when: {variant: novices}
      - type: scout
        count: [pick-up.forces.scouts, scouts]
        carries: pick-up
        when: {variant: on the wing}
  defender:
    start: {like: pick-up}
    novices_when: {variant: novices}
    planes:
      - {type: scout, count: pick-up.forces.defenders}
      - {type: scout, count: scouts, unless: pick-up.forces.as_printed}
ground:
  Meadow: target
  T: troops
objectives:
  - {do: pick up, target: Meadow}
score:
  - {if: pick-up, to: attacker, vp: pick-up.vp.attacker}
  - {if_no: passenger home, to: defender, vp: pick-up.vp.defender}
exits:
  - {how: leaves, vp: 0, rule: pick-up.no-exit-vp}
notes:
  - Nobody knows what a troop base holds until an attacker comes near it.
chapter:
  in_play: [ground-troops, landing, three-stalls, rear-gun, wing-rider]
  borrows: ["common: no-fire-or-smoke", "basics: aa-machine-gun"]
  enforces: pick-up
