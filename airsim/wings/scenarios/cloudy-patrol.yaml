format: 1
number: 1A
title: Cloudy Patrol
pitch: A dawn patrol with somewhere to hide.
kit: clouds
table: {width: dawn-patrol.table.width, depth: dawn-patrol.table.depth}
always_cloudy: yes
sides:
  attacker:
    start: {like: dawn patrol}
    planes: {type: scout, count: planes}
  defender:
    start: {like: dawn patrol}
    planes: {type: scout, count: planes}
notes:
  - {rule: dawn-patrol.victory, text: "A patrol has no objective: only planes score."}
chapter:
  in_play: line-of-sight
  borrows: dawn-patrol
  enforces: "cloudy-patrol: sequence density season quadrants who-places line-of-sight"
  # A patrol takes the square table, and a shot is measured as in the boxed game.
  unbriefed: ["common: long-table", "basics: front-arc range overlap ruler"]
