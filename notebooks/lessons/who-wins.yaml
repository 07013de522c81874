format: 1
title: Who wins?
steps:
  - rule: wings.victory.kill
    ask: What is a plane worth when you shoot it down?
  - demo: wings.victory.leaving
    inputs: {edge: own, done: true}
    ask: The job is done, and you fly home. Do you go free?
    choices: [Yes, No]
  - demo: wings.victory.leaving
    inputs: {edge: own, done: false}
    ask: You fly home with the job undone. Do you go free?
    choices: [Yes, No]
  - rule: wings.victory.free-exit
  - demo: wings.victory.tally
    ask: Add it up. Who has won?
    choices: [The attacker, The defender, Neither]
  - demo: wings.victory.game-end
    ask: The last defender has gone. Is the game over?
    choices: [Yes, No]
  - {drill: wings.victory.drill, question: 1}
  - {drill: wings.victory.drill, question: 2}
  - {drill: wings.victory.drill, question: 5}
  - {drill: wings.victory.drill, question: 4}
