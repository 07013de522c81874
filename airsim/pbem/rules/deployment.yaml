random-start:
  title: Where each plane starts
  status: stand-in
  source: deployment
  text: >-
    Dice place every plane by itself. A D4 picks its edge, counting north, east, south, west, and a
    D100 how far along, {inset} in. Another D4 gives its facing: roll again if that points off the mat.
    Roll evenly for a level from {lowest} to {highest}. If two bases overlap, place the later one afresh.
  reason: >-
    The house rules promise a table and leave it out. They name the edge, a hex, the facing and the
    levels, but give no dice and no size of hex.
  terms: [set-up, deploy, starting position, starting altitude, where do I start]
  figures:
    inset: {value: 0.5, unit: ruler, range: [0.25, 2], label: In from the edge}
    lowest: {value: 3, range: [1, 9], status: printed, label: Lowest level}
    highest: {value: 5, range: [1, 9], status: printed, label: Highest level}
