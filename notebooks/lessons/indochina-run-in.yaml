format: 1
title: "Indochina: the run in"
steps:
  - rule: indochina.flight.straight-path
    ask: How does a plane cross the table?
  - {drill: indochina.flight.drill, question: 2}
  - demo: indochina.flight.pass
    inputs: {dice: "6"}
    ask: The target is in jungle, and he rolls 6. Does he find it?
    choices: [Yes, No]
  - demo: indochina.flight.pass
    inputs: {dice: "1"}
    ask: And if he rolls 1?
    choices: [Yes, No]
  - rule: indochina.flight.acquisition
  - {drill: indochina.flight.drill, question: 1}
  - rule: indochina.flak.firing-position
    ask: Which squads may fire at him?
  - {drill: indochina.flak.drill, question: 1}
  - {drill: indochina.flak.drill, question: 2}
