format: 1
number: 1
title: Dawn Patrol
pitch: Two flights meet. Who sees whom first?
table: {width: dawn-patrol.table.width, depth: dawn-patrol.table.depth}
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
  enforces:
    - dawn-patrol
    - "common: game-end"
    - "victory: kill winner"
    - "basics: aim altitude altitude-fire climb collision damage-decks damage-points dive engine"
    - "basics: explosion fire flying front-arc going-down immelmann jam line-of-fire one-target"
    - "basics: overlap planning range rudder smoke split-s steep tailing tailing-peek turn upkeep"
    - "basics: wounds"
