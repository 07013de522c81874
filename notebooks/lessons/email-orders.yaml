format: 1
title: "By email: will my order stand?"
steps:
  - rule: pbem.orders.deadline
    ask: When must your order be in?
  - {drill: pbem.orders.drill, question: 2}
  - {drill: pbem.orders.drill, question: 1}
  - rule: pbem.orders.missing
    ask: You forget to write. What does your plane do?
  - {drill: pbem.deployment.drill, question: 1}
  - rule: pbem.board.accidental-exit
  - {drill: pbem.deployment.drill, question: 2}
  - {drill: pbem.manoeuvres.drill, question: 1}
  - {drill: pbem.manoeuvres.drill, question: 3}
  - {drill: pbem.manoeuvres.drill, question: 2}
