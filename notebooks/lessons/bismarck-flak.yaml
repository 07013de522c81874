format: 1
title: "Bismarck Sea: through the flak"
steps:
  - rule: bismarck.basics.flak
    ask: How does a ship shoot back?
  - {drill: bismarck.basics.drill, question: 1}
  - {drill: bismarck.basics.drill, question: 3}
  - rule: bismarck.convoy.strafing-suppression
    ask: What good does it do to strafe a ship first?
  - {drill: bismarck.convoy.drill, question: 1}
  - {drill: bismarck.convoy.drill, question: 3}
  - rule: bismarck.convoy.area-flak-threshold
    ask: What breaks the destroyers' screen?
  - {drill: bismarck.convoy.drill, question: 2}
  - {drill: bismarck.convoy.drill, question: 4}
