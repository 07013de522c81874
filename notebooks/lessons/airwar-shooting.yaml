format: 1
title: "AirWar: from dice to a kill"
steps:
  - demo: airwar.firing.pool
    ask: The Camel is close behind, and the triplane jinks. Has the Camel a shot?
    choices: [Yes, No]
  - demo: airwar.firing.pool
    inputs: {target: "16,4,45"}
    ask: The triplane is out to the side. Has the Camel a shot?
    choices: [Yes, No]
  - rule: airwar.firing.arc
  - rule: airwar.firing.hit-number
    ask: What must a die show to hit?
  - {drill: airwar.firing.drill, question: 1}
  - {drill: airwar.firing.drill, question: 2}
  - rule: airwar.damage.crippled
    ask: When is a plane crippled?
  - {drill: airwar.damage.drill, question: 2}
  - {drill: airwar.damage.drill, question: 1}
