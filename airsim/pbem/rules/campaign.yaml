medal-award:
  title: Winning medals
  status: interpreted
  source: medals
  text: A man earns a medal for every {points} that his own gun deals to the enemy, added up over all his games.
  reason: It could mean a single medal. We read one for each full count, and let observers earn them too.
  terms: [medal, gong, damage dealt, cumulative]
  figures:
    points: {value: 15, unit: point, range: [1, 200], status: printed}

medal-use:
  title: What a medal does
  status: interpreted
  source: medals
  text: Each medal cancels one damage card in every game, even an explosion. The umpire spends it on the first card that would destroy your plane.
  reason: Nobody can be asked in mid-turn, so it is kept for when it matters most.
  terms: [ignore damage, use a medal, saved by a medal]

shared-kills:
  title: Shared kills
  status: printed
  source: kills
  text: Planes that shoot an enemy down in the same phase take equal shares of the kill.
  ruling: >-
    Everyone who fired at it in that phase has a share, kept as an exact fraction. A plane that
    burns up is the kill of whoever lit the fire.
  reason: Only halves are shown. With decimals, three thirds would fall short of a kill.
  terms: [half a kill, third of a kill, who gets the kill, credit]
