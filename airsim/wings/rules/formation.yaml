start-in-formation:
  title: Start in formation
  status: printed
  page: 3
  text: A flight starts grouped on its leader, on his heading, with everyone else behind him.
  ruling: >-
    Every other peg must be astern of his, so line abreast is not allowed. Bases may not overlap,
    and each plane is within {spacing} of another.
  reason: >-
    The booklet asks only that the others be behind the leader. It lists no formations and no
    spacing, so the spacing is ours.
  terms: [line abreast, echelon, line astern, diamond, wingman, how far apart]
  figures:
    spacing: {value: 0.5, unit: ruler, status: stand-in, range: [0.4, 2], label: Widest gap}

leader-rank:
  title: The senior pilot leads
  status: printed
  page: 3
  text: Nobody in a flight may outrank its leader.
  ruling: If your campaign gives pilots no ranks, or two are equal, lead with whichever you like.
  terms: [flight leader, junior, seniority]
  table_only: Ranks come from your own campaign; the booklet gives none.

default-vic:
  title: The Vic is the default
  status: printed
  page: 3
  text: >-
    A flight that names no formation flies a Vic: a V with the leader at its point. With an even
    number of planes, the spare one joins the right arm.
  terms: [V formation, forgot to write formation, odd plane]
