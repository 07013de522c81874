format: 1
title: The bomb run
steps:
  - demo: wings.bombing-raid.run
    ask: A straight card, and all is well aboard. Does the run count?
    choices: [Yes, No]
  - demo: wings.bombing-raid.run
    inputs: {card: left}
    ask: The same run, but the card is a turn. Does it count?
    choices: [Yes, No]
  - rule: wings.common.overfly-straight
  - demo: wings.bombing-raid.run
    inputs: {trouble: it is smoking}
    ask: Straight again, but the bomber is smoking. Does it count?
    choices: [Yes, No]
  - demo: wings.bombing-raid.run
    inputs: {trouble: the rear gun fires}
    ask: No smoke, but the rear gun fires. Does it count?
    choices: [Yes, No]
  - demo: wings.bombing-raid.run
    inputs: {trouble: the observer has one wound}
    ask: The observer has been hit once. Does it count?
    choices: [Yes, No]
  - rule: wings.bombing-raid.runs
    ask: So what does a bomb run need?
  - {drill: wings.bombing-raid.drill, question: 13}
  - {drill: wings.bombing-raid.drill, question: 2}
  - {drill: wings.bombing-raid.drill, question: 22}
  - {drill: wings.bombing-raid.drill, question: 8}
  - {drill: wings.bombing-raid.drill, question: 10}
