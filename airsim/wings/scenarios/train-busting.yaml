format: 1
number: 9
title: Train Busting
pitch: A moving target on a moving table.
kit: train
mechanisms: train table
sides:
  attacker:
    planes: {type: scout, count: planes}
  defender:
    planes: {type: scout, count: planes}
ground:
  Train: train
objectives:
  - {do: bust, target: Train}
exits:
  - side: attacker
    how: leaves
    if: objective met
    vp: 0
    rule: train-busting.free-exit
    reason: with the train busted
chapter:
  in_play: [movement, scrolling, troop-fire, no-jams, aim-point, halt, troops-silenced, ammunition]
