format: 1
title: "By email: at close quarters"
steps:
  - demo: pbem.collisions.mid-air
    ask: They overlap at level 3. Biggles has one climb counter, and Falke two. Do they collide?
    choices: [Yes, No]
  - demo: pbem.collisions.mid-air
    inputs: {his: "3"}
    ask: Now Falke has no climb counter. Do they collide?
    choices: [Yes, No]
  - rule: pbem.collisions.conditions
  - {drill: pbem.collisions.drill, question: 3}
  - {drill: pbem.collisions.drill, question: 2}
  - demo: pbem.shooting.rear-gun
    ask: Falke sits right behind the tail. Can the rear gunner fire?
    choices: [Yes, No]
  - rule: pbem.shooting.target-priority
    ask: Two enemies are in your arc. Which does the umpire fire at?
  - {drill: pbem.shooting.drill, question: 1}
  - {drill: pbem.shooting.drill, question: 2}
