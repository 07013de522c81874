format: 1
number: 5
title: Long Reconnaissance
pitch: Take a long look, and bring the observer home alive.
kit: [two-seater, target card, damage deck B]
options:
  scouts: {label: Extra scouts, up_to: long-recon.forces.extra}
sides:
  attacker:
    planes:
      - {type: two-seater, carries: observing}
      - {type: scout, count: [long-recon.forces.scouts, scouts]}
  defender:
    planes:
      - {type: scout, count: long-recon.forces.defenders}
      - {type: scout, count: scouts, unless: long-recon.forces.as_printed}
ground:
  Target: target
objectives:
  - {do: observe, target: Target}
score:
  - {if: report, to: attacker, vp: long-recon.vp.attacker}
  - {if_no: [report, stranded report], to: defender, vp: long-recon.vp.defender}
  # The booklet pays nobody for a report that is neither home nor shot down.
  - {if: stranded report, to: defender, vp: 0, rule: long-recon.vp, when: long-recon.vp.as_printed}
  - if: stranded report
    to: defender
    vp: long-recon.vp.defender
    unless: long-recon.vp.as_printed
exits:
  - side: defender
    how: leaves
    if_no: two-seater left
    vp: 0
    rule: common.defender-free-exit
    reason: with no two-seater left to stop
chapter:
  in_play: [observation-arc, observing]
  borrows: "common: observer-fit no-guns-on-task no-fire-or-smoke defender-free-exit"
