dice:
  title: The dice
  status: printed
  page: 2
  text: You need D6s and D10s. “2D10” is a pair of D10s, and a D10 that shows 0 has scored 10.
  reason: Our copy misprints both the faces of a D10 and its scores. An ordinary D10 must be meant.
  terms: [what dice, zero, ten-sided, notation]
  table_only: It says which dice to bring. Wherever you type a D10, 0 is read as 10.

ratings:
  title: An aeroplane's six ratings
  status: printed
  page: 2
  text: >-
    One model is one machine. Min and Max are the speeds between which it is safe. Manoeuvre is how
    tightly it turns, and Power how fast it gathers speed. DP is the damage that downs it, and last
    come its guns.
  terms: [stats, characteristics, damage points, what do the numbers mean]

manoeuvre-ladder:
  title: The four Manoeuvre grades
  status: printed
  page: 2
  text: >-
    From clumsiest to nimblest, the grades are Low, Medium, High and Extreme. Damage moves a machine
    down this ladder.
  ruling: The grade has nothing to do with Extreme manoeuvres, which a machine of any grade may try.
  reason: >-
    Only the n suffix is said to bar them. The top grade is written both E and EX, and we take those
    as one.
  terms: [agility, EX, manoeuvrability, rating]

sopwith-camel:
  title: Sopwith Camel
  status: printed
  page: 9
  text: >-
    The Camel is safe from speed {min} to {max}. It has {manoeuvre} Manoeuvre, {power} Power, {dp} DP
    and {guns}.
  terms: [British, plane stats, biplane]
  figures:
    min: &min {value: 4, range: [1, 10]}
    max: {value: 11, range: [1, 20]}
    manoeuvre: &manoeuvre {value: Extreme, options: [Low, Medium, High, Extreme]}
    normal_only: &normal {value: false, label: Normal manoeuvres only}
    power: &power {value: High, options: [Low, Medium, High]}
    dp: &dp {value: 6, range: [1, 20], label: DP}
    guns: &guns {value: 2, unit: machine gun, range: [1, 4]}

fokker-dr1:
  title: Fokker Dr.1
  status: printed
  page: 9
  text: >-
    The Dr.1 is safe from speed {min} to {max}. It has {manoeuvre} Manoeuvre, {power} Power, {dp} DP
    and {guns}.
  terms: [German, plane stats, triplane, Dreidecker]
  figures:
    min: *min
    max: {value: 10, range: [1, 20]}
    manoeuvre: *manoeuvre
    normal_only: *normal
    power: *power
    dp: *dp
    guns: *guns

pilot-skill:
  title: Pilot skill
  status: stand-in
  page: 3
  text: >-
    Add a pilot's skill to his die when he tries a manoeuvre, copies one or fights a stall, and to
    each overspeed die. Unless you agree otherwise, it is {usual}. No face passes or fails by itself.
  reason: The rolls call for skill, but its values are kept for the full game. With none, the printed numbers stand as they are.
  terms: [ace, novice, modifier, experience]
  figures:
    usual: {value: 0, range: [-3, 3], label: Usual skill}

forces:
  title: The fight, and who wins
  status: stand-in
  page: 2
  text: >-
    Start with {planes} Camels against as many Dr.1s; a flight may be up to {most} strong, and a
    beginner should fly one or two. Use a table {width} by {depth}. The flights line up {spacing}
    apart on opposite long edges, at any safe speed. After {turns}, or once a side has nobody left,
    whoever has lost fewer machines wins.
  reason: The rules name the aeroplanes, but give no table, set-up, ending or winner. The length is that of a typical full game.
  terms: [set up, deployment, victory, table size, how long, game end]
  figures:
    planes: {value: 2, range: [1, 4], status: printed}
    most: {value: 4, range: [1, 4], status: printed}
    width: {value: 48, unit: inch, range: [30, 120]}
    depth: {value: 36, unit: inch, range: [24, 120]}
    spacing: {value: 6, unit: inch, range: [1, 9]}
    turns: {value: 8, unit: turn, range: [1, 30]}

leaving:
  title: Leaving the table
  status: stand-in
  page: 7
  text: >-
    A machine whose centre crosses an edge is gone for good, but is not lost. The exception is one
    that is leaking fuel: it is lost unless it leaves by its own side's edge.
  reason: Edges are mentioned only for a fuel leak, which sends you to a friendly one. Any other edge has to be worse.
  terms: [fly off, run away, escape, table edge, disengage]

roster:
  title: The roster
  status: printed
  page: 2
  text: Keep a sheet for each machine, and mark on it the speed, the damage, the guns and the ammunition left.
  terms: [record sheet, tracker, log, bookkeeping]

full-game:
  title: What is only in the full game
  status: printed
  page: 2-9
  text: >-
    “AirWar: 1917” is a taster for “AirWar: 1918”. You need that for other aircraft and weapons, jams,
    gunnery skill, crews, formations, loads, low flying, bombs, rockets, Archie, balloons, airships,
    landings and campaigns. None of them is in this book.
  terms: [1918, jammed guns, Zeppelin, missing rules, Wessex Games]
  table_only: It lists what is left out.
