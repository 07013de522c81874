firers:
  title: Who has flak
  status: printed
  text: Viet Minh rifle squads, HMGs and 37 mm guns can all shoot at an aircraft, and it is all called flak.
  terms: [anti-aircraft, can rifles shoot at planes, AAA]

reactive:
  title: One shot a pass
  status: stand-in
  text: Flak is reactive fire, and the Viet Minh player may hold it. Each stand gets one shot in a pass. Hit or miss, its fire on the ground is unaffected, and flak never seizes the initiative.
  reason: The source says only that flak is reactive. Crossfire players should note that a miss does not silence the squad here.
  terms: [no fire, hold fire, shoot twice]

firing-position:
  title: Where flak can fire from
  status: printed
  text: A firer must be in the open, or at the edge of jungle, wood or scrub.
  ruling: >-
    The edge is {edge} deep. There is no flak from under a roof. A hill, a wall or an open trench
    counts as open.
  reason: The source's list leaves out buildings and trenches, and does not say how deep an edge is.
  terms: [fire from a building, tree line, deep in the jungle]
  figures:
    edge: {value: 1.0, unit: base, range: [0.5, 5], status: stand-in, label: Depth of an edge}

arc:
  title: Arcs
  source: boxed
  status: base-game
  text: The shot must be in the firer's arc. An HMG covers {hmg} to each side of its facing, rifles {rifles} and a 37 mm gun {gun}. Straight overhead is in any arc.
  reason: The air rules give no arcs. Two are Crossfire's, and the 37 mm gun is given its full traverse.
  terms: [facing, field of fire, all round]
  figures:
    rifles: {value: 180, unit: degree, range: [1, 180]}
    hmg: {value: 45, unit: degree, range: [1, 180], label: HMG}
    gun: {value: 180, unit: degree, range: [1, 180], label: 37 mm gun, status: stand-in}

sight-low:
  title: Seeing a low aircraft
  status: interpreted
  text: Woods, jungle and hills hide a low aircraft at any distance. A building hides it only if it is within {near} of the firer. The firer's own terrain never does, and nor does scrub.
  reason: The limit could be read as covering all four, but then low and high aircraft would be alike.
  terms: [line of sight, LOS, blocked]
  figures:
    near: &near {value: 2.0, unit: base, range: [0, 20], status: printed}

sight-high:
  title: Seeing a high aircraft
  status: interpreted
  text: Woods, jungle, hills and buildings hide a high aircraft only if they are within {near} of the firer.
  reason: We take the limit to cover all four, since a high aircraft shows above anything distant.
  terms: [line of sight, LOS, high level]
  figures: {near: *near}

firing-point:
  title: The firing point
  status: printed
  text: A squad shoots at the nearest spot on the flight path that it can see.
  ruling: >-
    Shots up to and over the target point come before the weapons. Later ones can only drive the
    aircraft off, or spoil the next pass. Where squads share a spot, the Viet Minh pick their order.
  reason: >-
    The source does not say whether a shot beyond the target can undo the attack. We let nothing run
    backwards.
  terms: [when do I shoot, closest point, after the bombs]
  figures:
    all_first: {value: false, status: interpreted, label: All flak comes before the weapons}

no-group-fire:
  title: One squad at a time
  status: printed
  text: Squads shoot singly, in the order that the aircraft reaches their firing points. They never pool their dice.
  terms: [group fire, crossfire, combine, order of fire]

chance-lost:
  title: Too late
  status: printed
  text: A squad that lets the aircraft go by its firing point has no shot until the next pass.
  terms: [missed my chance, wait]

range-columns:
  title: Flak dice
  status: stand-in
  text: A firer within {near} of the flight path rolls the “Flight path” dice. Anywhere else it rolls the “Table” dice. With no dice left, there is no shot.
  reason: The two columns are printed, but their figures are lost. Ours are low enough that flak mostly spoils the aim.
  terms: [how many flak dice, range]
  figures: {near: *near}
  tables:
    table:
      heading: Firer
      name_pattern: Rifles|HMG|37 mm
      columns: {path: {range: [0, 10], label: Flight path}, table: {range: [0, 10]}}
      rows: {Rifles: [2, 1], HMG: [3, 2], 37 mm: [4, 4]}

high-or-diving:
  title: High or diving
  status: printed
  text: Flak loses {dice} against an aircraft that is at high level or dive-bombing.
  ruling: Deduct once, even if it is both. A dive bomber counts only while it makes that attack.
  reason: >-
    The source has one sentence for the two, and does not say whether it means a type or an attack.
  terms: [dive bomber, altitude]
  figures:
    dice: &lost {value: 1, unit: die, range: [0, 4], status: printed, label: Dice lost}
    both: {value: false, status: interpreted, label: High and diving both count}
    by_type: {value: false, status: interpreted, label: A dive bomber counts on any attack}

invader-corsair:
  title: Invaders and Corsairs
  status: printed
  text: >-
    Flak loses {dice} against these types: {types}.
  ruling: This adds to the deduction for height.
  reason: It has a sentence of its own.
  terms: [B-26, AU-1, armoured]
  figures: {dice: *lost, types: {value: "Invader, Corsair", status: printed}}

result-levels:
  title: What flak does
  source: boxed
  status: base-game
  text: Count hits as you would on the ground. The aircraft is pinned, suppressed or killed by the same numbers.
  terms: [flak results, hit the plane]

pinned-aim:
  title: A rattled pilot
  status: printed
  text: A shot that pins the aircraft spoils this pass's aim, as each weapon's rules say.
  ruling: Each such shot is one pin. Pins add up, but never to a suppression.
  reason: Pins do not add up in Crossfire, but the rocket rules speak of two.
  terms: [pinned aircraft, pins]

pinned-acquisition:
  title: Still rattled next time
  status: stand-in
  text: Each pin also takes {each} off the roll to find the target on the next pass.
  reason: The penalty is printed, but its size was on an earlier page.
  terms: [next pass, come round again]
  figures:
    each: {value: 1, range: [0, 3], label: For each pin}

navy-first-pin:
  title: Navy nerves
  status: printed
  text: A navy pilot shrugs off {ignored} in each pass, both for his aim and for finding the target next time.
  terms: [Aéronavale, ignore the first pin]
  figures:
    ignored: {value: 1, unit: pin, range: [0, 3]}

suppressed:
  title: Damaged
  status: printed
  text: >-
    A suppression damages the aircraft, and the pass ends there with nothing more released. The
    pilot tests his morale.
  ruling: >-
    No more flak is fired in that pass. If his morale holds, he may bring his load round again.
  reason: The source breaks the pass off at once, and is silent on later flak and on the load.
  terms: [abort the pass, suppressed aircraft]

morale-navy:
  title: A navy pilot's morale
  status: printed
  text: After damage, a navy pilot goes home on a D6 roll of {fails} or less.
  terms: [abort the mission]
  figures:
    fails: {value: 1, range: [0, 6], label: Goes home on}

morale-other:
  title: Other pilots' morale
  status: interpreted
  text: After damage, an army or air force pilot goes home on a D6 roll of {fails} or less.
  reason: Our copy has “12”, which one die cannot show. A dash has surely been lost.
  terms: [abort the mission, air force]
  figures:
    fails: {value: 2, range: [0, 6], label: Goes home on}

killed:
  title: Badly damaged
  status: printed
  text: A kill damages the aircraft badly, and ends its mission at once.
  ruling: It limps off with whatever it has not dropped. There is no roll to get home.
  reason: The source wishes the pilot luck in getting back, but gives no roll for it.
  terms: [shot down, crash, killed aircraft]

suppressions-separate:
  title: Damage does not add up
  status: printed
  text: Unlike a squad, an aircraft is not killed by a second suppression.
  ruling: That holds from one pass to the next. Each is just another morale test.
  reason: The source says only that they do not add up. One suppression ends a pass, so it must mean those of different passes.
  terms: [suppressed twice, cumulative]
