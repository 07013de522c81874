format: 1
number: 3
title: Photo Reconnaissance
pitch: Fly straight, take the picture, and hope that it comes out.
kit: [two-seater, target card, damage deck B]
options:
  scouts: {label: Extra scouts, up_to: photo-recon.forces.extra}
  two_seaters: {label: Extra two-seaters, up_to: photo-recon.forces.extra}
limits:
  - total: [scouts, two_seaters]
    at_most: photo-recon.forces.extra
    text: The attacker may add only so many planes in all
sides:
  attacker:
    planes:
      - {type: two-seater, carries: camera}
      - {type: two-seater, count: two_seaters}
      - {type: scout, count: [photo-recon.forces.scouts, scouts]}
  defender:
    planes:
      - {type: scout, count: photo-recon.forces.defenders}
      - {type: scout, count: [scouts, two_seaters], unless: photo-recon.forces.as_printed}
ground:
  Target: target
objectives:
  - {do: photograph, target: Target}
score:
  - {if: good picture, to: attacker, vp: photo-recon.vp.attacker}
  - {if_no: [good picture, stranded film], to: defender, vp: photo-recon.vp.defender}
  # The booklet pays nobody for film that is neither home nor shot down.
  - {if: stranded film, to: defender, vp: 0, rule: photo-recon.vp, when: photo-recon.vp.as_printed}
  - if: stranded film
    to: defender
    vp: photo-recon.vp.defender
    unless: photo-recon.vp.as_printed
exits:
  - side: defender
    how: leaves
    if_no: two-seater left
    vp: 0
    rule: common.defender-free-exit
    reason: with no two-seater left to stop
chapter:
  in_play: [passes, bring-film-home]
  borrows: "common: overfly-straight observer-fit no-guns-on-task no-fire-or-smoke defender-free-exit"
