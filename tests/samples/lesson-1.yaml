format: 1
title: Thursday's bomb run
steps:
  - demo: wings.bombing-raid.run
    inputs:
      card: left
      plane: 23,6
    ask: Does it count?
    choices: [Yes, No]
  - rule: wings.common.overfly-straight
  - drill: wings.bombing-raid.drill
    question: 13
