winner:
  title: Who wins
  status: interpreted
  page: 3
  text: >-
    Add up each side's victory points (VP), the scenario's own awards included. The higher total
    wins, and equal totals are a draw.
  reason: The booklet has no tie-break, so we add none. If the last two planes fall together, both count.
  terms: [tie, draw, score, victory points]

kill:
  title: A plane destroyed
  status: interpreted
  page: 3
  text: Each enemy plane destroyed is worth {vp}, whatever brought it down.
  reason: >-
    The booklet never asks who did it, so fire, crashes, collisions and the victim's own Archie all
    count. A plane scores once: it cannot also have fled.
  terms: [shot down, kill, crash, collision, points for a kill]
  figures:
    vp: {value: 2, unit: VP, status: printed, label: Award}

fled:
  title: A plane that flees
  status: interpreted
  page: 3
  text: Each enemy plane that leaves the table is worth {vp}. It has left when its peg ends a phase off the edge.
  reason: The booklet does not say when a plane has gone. The peg is one point to test, and a forced exit counts too.
  terms: [run away, flew off the table, exit, escape, off the edge]
  figures:
    vp: {value: 1, unit: VP, status: printed, label: Award}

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
