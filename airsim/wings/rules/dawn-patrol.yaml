table:
  title: The square table
  status: printed
  page: 4
  text: Patrols meet on a table {width} by {depth}.
  terms: [table size, playing area, gaming area, mat]
  figures:
    width: {value: 90, unit: cm, range: [60, 200]}
    depth: {value: 90, unit: cm, range: [60, 200]}

spotting-roll:
  title: Who sees whom first
  status: printed
  page: 4
  text: >-
    Write down your formations. Each side then rolls a D6 and adds {per_ace} for every ace in the
    flight; a double ace counts twice, and so on. The higher total has spotted the enemy.
  ruling: A pilot counts as an ace once for each full five kills.
  reason: >-
    The booklet does not say what makes a double ace. It mentions one die but compares two results,
    so each side rolls.
  terms: [spotting, initiative, ace bonus, double ace, surprise]
  figures:
    per_ace: {value: 1, range: [0, 6]}

head-on:
  title: A tie is head-on
  status: printed
  page: 4
  text: >-
    On equal totals the flights meet head-on. Put each leader {distance} in from the middle of his
    own edge, with his wingmen in formation on him.
  ruling: >-
    Roll off for an edge and sit opposite; those edges are home for the whole game. Stagger the
    wingmen behind their leader, so that a line astern steps out to the side.
  reason: >-
    No edges have been chosen yet, and there is not room for a whole base behind the leader. Our
    maps call the attacker's edge south.
  terms: [spotting tie, equal roll, draw, base edge]
  figures:
    distance: {value: 0.5, unit: ruler, range: [0.25, 1.2]}

relative-position:
  title: Where the flights are
  status: stand-in
  page: 4–5
  text: >-
    Picture a clock face on the table's centre, with twelve to the north, and roll a D6. The
    spotter always faces the centre.
  reason: >-
    The booklet shows six layouts in a diagram that our copy has lost. These six are ours. If you
    have the original, use that.
  terms: [diagram, position, bounce, from behind, layout]
  tables:
    table:
      die: 6
      columns:
        spotter: {unit: o'clock, range: [1, 12]}
        spotted: {unit: o'clock, range: [1, 12]}
        facing: {label: Spotted faces, options: [the centre, away]}
      rows:
        1: [12, 6, the centre]
        2: [2, 6, the centre]
        3: [10, 6, the centre]
        4: [3, 6, the centre]
        5: [9, 6, the centre]
        6: [6, 12, away]

distance:
  title: How far apart
  status: interpreted
  page: 4
  text: Roll one D6 for both flights, to see how far each is from the centre of the table.
  reason: The middle row is missing from our copy. The others rise in even steps, which leaves one value for the gap.
  terms: [range, starting distance, how far]
  tables:
    table:
      die: 6
      status: printed
      row_status: {3-4: interpreted}
      columns:
        distance: {label: From the centre, unit: ruler, range: [0.25, 3]}
      rows: {1: 0.5, 2: 0.75, 3-4: 1, 5: 1.25, 6: 1.5}

placement:
  title: Placing the flights
  status: printed
  page: 4
  text: >-
    Place the spotted flight, then the spotter, each with its nearest plane at the rolled distance
    from the centre.
  ruling: >-
    Measure to the peg. If a flight hangs off the table, close up its ranks, then slide it in until
    it fits. If the two overlap, the spotter backs off. Nobody fires before the first card is flown.
  reason: >-
    A deep formation does not fit at the longer distances, and at the shortest the flights may start
    in range.
  terms: [set up, off the table, who places first, already in range]

altitude:
  title: Starting altitude (optional)
  status: stand-in
  page: 5
  text: >-
    If you play with altitude, each flight rolls a D6 for its level. Level 0 is the lowest altitude
    in play and takes one peg; add a peg for each level above it.
  reason: >-
    Only the first row survives in our copy, so the rest are ours, with an edge for the spotter.
    Nobody has that edge in a head-on meeting, so both flights then roll as spotted.
  terms: [height, pegs, level]
  tables:
    spotter:
      caption: The spotter
      die: 6
      row_status: {1: printed}
      columns: {level: {range: [0, 8]}}
      rows: {1: 0, 2: 1, 3-4: 2, 5-6: 3}
    spotted:
      caption: The spotted flight
      die: 6
      row_status: {1: printed}
      columns: {level: {range: [0, 8]}}
      rows: {1: 0, 2-3: 1, 4-5: 2, 6: 3}

floor:
  title: The floor (optional)
  status: printed
  page: 5
  text: If you play with a floor, roll a D6 for it.
  ruling: The floor is the lowest altitude in play. Without one, that is {lowest}.
  reason: The floor and ceiling rules belong to a campaign set that we do not have. This is all that the booklet tells us.
  terms: [ceiling, lowest altitude]
  figures:
    lowest: {value: 1, status: interpreted, range: [1, 10]}

victory:
  title: Winning a patrol
  status: printed
  page: 4
  text: Shoot down every enemy that you can. There are no special awards.
  ruling: >-
    You need not get them all: the VP for kills and runaways decide it.
  reason: The booklet asks you to destroy every enemy. Taken literally, one plane getting away would leave no winner.
  terms: [how do I win, dogfight, objective]
