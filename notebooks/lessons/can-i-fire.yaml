format: 1
title: Can I fire?
steps:
  - demo: wings.basics-firing.shot
    ask: A1 fires at D1. How many damage cards?
    choices: [No shot, 1 card, 2 cards]
  - demo: wings.basics-firing.shot
    inputs: {target: "29,18"}
    ask: D1 is closer now. How many cards?
    choices: [No shot, 1 card, 2 cards]
  - rule: wings.basics.range
  - demo: wings.basics-firing.shot
    inputs: {target: "42,12"}
    ask: D1 is out to the side. How many cards?
    choices: [No shot, 1 card, 2 cards]
  - demo: wings.basics-firing.shot
    inputs: {target: "26,28", wingman: "26,18"}
    ask: The wingman is in between. How many cards?
    choices: [No shot, 1 card, 2 cards]
  - demo: wings.basics-firing.rear-gun
    inputs: {scout: "28,20"}
    ask: The scout sits right behind the tail. Can the observer fire?
    choices: [Yes, No]
  - rule: wings.basics.blind-spot
  - {drill: wings.basics-firing.drill, question: 1}
  - {drill: wings.basics-firing.drill, question: 3}
  - {drill: wings.basics-firing.drill, question: 5}
  - {drill: wings.basics-firing.drill, question: 15}
