format: 1
title: "Bismarck Sea: a mission, and its score"
steps:
  - rule: bismarck.missions.length
    ask: How many turns does it take to get there, and to get home?
  - {drill: bismarck.missions.drill, question: 1}
  - {drill: bismarck.missions.drill, question: 3}
  - rule: bismarck.missions.targets-locked
    ask: Your ship sinks before you attack. May you pick another?
  - {drill: bismarck.missions.drill, question: 2}
  - rule: bismarck.basics.bombing
  - {drill: bismarck.basics.drill, question: 2}
  - rule: bismarck.victory.net-vp
    ask: How is the campaign scored?
  - {drill: bismarck.victory.drill, question: 1}
  - {drill: bismarck.victory.drill, question: 2}
