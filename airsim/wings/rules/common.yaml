long-table:
  title: The long table
  status: printed
  page: 7–29
  text: Play on a table {width} wide and {depth} deep, with a player at each short end.
  terms: [table size, playing area, gaming area, mat]
  figures:
    width: {value: 90, unit: cm, range: [60, 200]}
    depth: {value: 135, unit: cm, range: [90, 300]}

territory:
  title: Whose ground is below
  status: printed
  page: 4–29
  text: >-
    The attacker is over enemy ground in nearly every scenario. German dawn patrols and all strafing
    missions are over no man's land, and the Secret Conference is behind Allied lines.
  terms: [enemy territory, front line, captured, prisoner]
  table_only: It matters only to a campaign, when a pilot comes down.

defender-picks-edge:
  title: The defender picks an end
  status: printed
  page: 8, 29
  text: The defender takes either short edge as home, and the attacker gets the other. Our maps call the defender's edge north.
  terms: [base edge, which side, home edge]
  table_only: It only decides where the players sit.

deployment:
  title: Setting up at your edge
  status: printed
  page: 7–27
  text: The defender sets up first, then the attacker, each within {depth} of his own edge.
  ruling: >-
    Only the pegs need be that near. To fit a formation in, fly side by side with each rank up to
    {stagger} behind the last.
  reason: >-
    Two bases nose to tail are deeper than the strip, so no formation could fit if whole bases had
    to be inside it. We test the pegs.
  terms: [deploy, who sets up first, start line, base edge, does not fit]
  figures:
    depth: {value: 0.5, unit: ruler, range: [0.25, 1.5]}
    stagger: {value: 3, status: interpreted, unit: cm, range: [0.5, 6]}

target-position:
  title: Where the target goes
  status: printed
  page: 7–29
  text: Put the target midway across the table, {distance} from the defender's edge.
  ruling: >-
    Measure to its centre. It is the size of one card, unless you agree on a model before play.
  reason: The booklet gives no size, and does not say whether to measure to the centre or the rim.
  terms: [objective, place the target, how big]
  figures:
    distance: {value: 30, unit: cm, range: [10, 80]}

game-end:
  title: When the game ends
  status: amended
  page: 4–30
  text: >-
    Play stops when one side has no planes left; any still waiting to enter count. If the defenders
    go first, though, the attacker may fly on until his mission is done or he leaves. Ground fire,
    flames and the winch carry on meanwhile.
  printed: Play stops as soon as either side has nothing on the table, whatever the state of the mission.
  reason: >-
    As printed, defenders can fly off on the first turn and collect the VP for an untouched target.
    Running away should not beat fighting. Nothing ends a game of endless circling, so agree a last
    turn if you need one: planes still flying then score nothing.
  terms: [game length, game over, turn limit, defenders ran away, all shot down]
  figures:
    as_printed: false

scout-forces:
  title: How many scouts
  status: printed
  page: 4, 17, 22, 27
  text: Each side flies {usual}. The attacker may change that to any number from {fewest} to {most}.
  ruling: Both sides fly the number that he picks.
  reason: The booklet does not say that the choice binds both sides, but otherwise the attacker would always pick the most against the fewest.
  terms: [forces, number of planes, players, fighters]
  figures:
    usual: {value: 2, unit: scout, range: [1, 6]}
    fewest: {value: 1, range: [1, 6], at_most: most}
    most: {value: 4, range: [1, 6]}

no-parachutes:
  title: Too low to jump
  status: printed
  page: 21, 27, 29
  text: This mission is flown too low for the German pilots' parachutes to open.
  terms: [parachute, bail out]
  table_only: Parachutes change no VP; they matter only to a campaign.
