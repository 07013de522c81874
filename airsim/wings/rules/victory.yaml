winner:
  title: Who wins
  status: printed
  page: 3
  text: >-
    Add up each side's victory points (VP), the scenario's own awards included. The higher total
    wins.
  ruling: Equal totals are a draw. If the last two planes fall together, both count.
  reason: The booklet has no tie-break, so we add none.
  terms: [tie, draw, score, victory points]

kill:
  title: A plane destroyed
  status: printed
  page: 3
  text: Each enemy plane destroyed is worth {vp}.
  ruling: >-
    It counts whatever brought it down: fire, a crash, a collision or its own Archie. A plane scores
    once, so it cannot also have fled.
  reason: The booklet never asks who did it.
  terms: [shot down, kill, crash, collision, points for a kill]
  figures:
    vp: {value: 2, unit: VP, label: Award}

fled:
  title: A plane that flees
  status: printed
  page: 3
  text: Each enemy plane that leaves the table is worth {vp}.
  ruling: It has left when its peg ends a phase off the edge. A forced exit counts too.
  reason: The booklet does not say when a plane has gone. The peg is one point to test.
  terms: [run away, flew off the table, exit, escape, off the edge]
  figures:
    vp: {value: 1, unit: VP, label: Award}

free-exit:
  title: Going home with the job done
  status: interpreted
  page: 3
  text: >-
    Once its side has met the scenario's objective, a plane may leave over its own edge and concede
    nothing. A scenario's own rule about leaving comes first.
  reason: >-
    Neither a friendly edge nor a finished mission is defined. We take your own base edge, and any
    one objective met. A patrol has no objective, so it never goes home free.
  terms: [friendly edge, mission complete, leave without penalty, fly home]
