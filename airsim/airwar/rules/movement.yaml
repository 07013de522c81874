scale:
  title: Speed is inches
  status: printed
  page: 4
  text: Your speed is the number of inches that you fly in each phase. One inch stands for {knots}.
  terms: [knots, how far do I move, ground scale]
  figures:
    knots: {value: 10, unit: knot, range: [1, 100]}

throttle-timing:
  title: Setting the throttle
  status: stand-in
  page: 4
  text: Once a turn, at its start, everybody notes a new speed in secret. Show them together; they count at once.
  reason: The timing is printed, and the secrecy is ours. Speed affects initiative, so initiative cannot settle who chooses first.
  terms: [change speed, when to accelerate]

throttle-gain:
  title: Speeding up
  status: printed
  page: 4
  text: Your Power grade sets the most speed that you can add in a turn.
  terms: [accelerate, engine, open the throttle]
  tables:
    table:
      heading: Power
      name_pattern: Low|Medium|High
      columns:
        gain: {range: [0, 12], label: Most speed gained}
      rows: {Low: 2, Medium: 4, High: 6}

throttle-loss:
  title: Slowing down
  status: printed
  page: 4
  text: Any machine can shed up to {most} speed in a turn. You may go below Min, but you stall on the spot.
  ruling: No speed falls below 0.
  reason: >-
    No floor is given. Speed changes are named as a cause of stalls, so going below Min is allowed.
  terms: [decelerate, brake, throttle back]
  figures:
    most: {value: 4, range: [0, 12]}

throttle-cap:
  title: The engine stops at Max
  status: printed
  page: 4
  text: The throttle never takes you above Max.
  ruling: If you are above it already, you may hold that speed or slow down.
  reason: Only gaining speed is capped. The price of staying fast is the overspeed roll.
  terms: [top speed, must I slow down]

manoeuvre-speed-timing:
  title: Manoeuvres change speed later
  status: printed
  page: 4
  text: Speed won or lost by a manoeuvre is marked in the Speed segment, after the firing. It can take you above Max.
  terms: [when do I lose speed, dive speed]

normal-move:
  title: The ordinary move
  status: printed
  page: 4
  text: >-
    Fly half your speed straight ahead, and pivot on the spot if you wish. Fly the other half, and
    pivot again if you wish.
  terms: [half-move, how to turn]

measuring:
  title: Measuring, and collisions
  status: stand-in
  page: 4
  text: >-
    Measure exactly, from centre to centre; right on a limit is inside it. Fly your whole distance.
    Machines never collide or block a shot.
  reason: >-
    The rules say nothing of measuring points, rounding or collisions. Centres work with models of
    any size, and we suppose that machines pass at different heights.
  terms: [collision, overlap, measure, rounding, line of sight, blocked shot]
  table_only: It says how to hold the tape. The page always measures this way.

turn-limits:
  title: How far you can pivot
  status: printed
  page: 4-5
  text: Your Manoeuvre grade limits each pivot, to either side. The first pivot takes nothing from the second.
  terms: [turn template, degrees, protractor, turn rate]
  tables:
    table:
      heading: Manoeuvre
      name_pattern: Low|Medium|High|Extreme
      columns:
        pivot: {unit: degree, range: [1, 120], label: Each pivot}
      rows: {Low: 15, Medium: 30, High: 45, Extreme: 60}
