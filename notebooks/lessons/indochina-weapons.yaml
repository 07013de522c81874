format: 1
title: "Indochina: guns, rockets and napalm"
steps:
  - demo: indochina.crossfire.fire
    ask: Four dice are fired at a squad in a wood. How many are rolled?
    choices: [2 dice, 3 dice, 4 dice]
  - rule: indochina.strafing.cover-shadow
    ask: A wall shelters the first squad in the strip. What of those beyond it?
  - {drill: indochina.strafing.drill, question: 1}
  - {drill: indochina.strafing.drill, question: 3}
  - {drill: indochina.strafing.drill, question: 2}
  - rule: indochina.rockets.tracer-correction
    ask: Why fire the guns with the rockets?
  - {drill: indochina.rockets.drill, question: 1}
  - {drill: indochina.rockets.drill, question: 2}
  - rule: indochina.napalm.burn-out
    ask: When does napalm stop burning?
  - {drill: indochina.napalm.drill, question: 4}
  - {drill: indochina.napalm.drill, question: 2}
