format: 1
title: "AirWar: who moves, and how far?"
steps:
  - rule: airwar.sequence.initiative-order
    ask: You win the initiative. Do you move first, or last?
  - {drill: airwar.sequence.drill, question: 2}
  - {drill: airwar.sequence.drill, question: 1}
  - demo: airwar.movement.throttle
    ask: A Camel with High Power is at speed 7. May it go to 11?
    choices: [Yes, No]
  - demo: airwar.movement.throttle
    inputs: {power: Low}
    ask: Now it has Low Power. May it still go from 7 to 11?
    choices: [Yes, No]
  - rule: airwar.movement.throttle-gain
  - {drill: airwar.movement.drill, question: 1}
  - {drill: airwar.movement.drill, question: 2}
  - demo: airwar.sequence.tailing
    ask: May the Camel tail the triplane?
    choices: [Yes, No]
  - rule: airwar.sequence.tailing-position
  - {drill: airwar.hazards.drill, question: 1}
