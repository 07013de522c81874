fixed:
  title: Resources are not chosen
  status: stand-in
  text: Each mission comes with its conditions, and nobody picks them. The table names the side that suffers a Late Arrival or a Missed Escort.
  reason: >-
    The list was on the lost log sheet. The example of play gives mission 1's, though not who might
    miss an escort. The rest follow the weather of those two days.
  terms: [which resources, mission conditions]
  tables:
    missions:
      heading: Mission
      name_pattern: Mission [1-4]
      columns:
        weather: {label: Bad Weather}
        clouds: {label: Clouds}
        late: {label: Late Arrival, options: [nobody, Allies, Japanese]}
        missed: {label: Missed Escort, options: [nobody, Allies, Japanese]}
      cell_status: {Mission 1: {weather: interpreted, late: interpreted}}
      rows:
        Mission 1: [true, false, Japanese, Allies]
        Mission 2: [true, true, nobody, nobody]
        Mission 3: [false, false, nobody, nobody]
        Mission 4: [false, false, nobody, nobody]

bad-weather:
  title: Bad Weather
  status: printed
  text: Every aircraft on the mission counts as out of formation, so there is no Turret Support.
  ruling: Each formation still keeps together, and its size counts when a fighter picks a target.
  reason: Another rule says that formations may not split.
  terms: [storm]

clouds-draw:
  title: Clouds Over Target
  status: printed
  text: Turn a card as Ingress begins. A {border} border puts the convoy under cloud.
  ruling: Name your ships before you turn it.
  reason: Both happen as Ingress begins, and the source gives no order.
  terms: [overcast, weather card]
  figures:
    border: {value: blue, options: [red, blue, white]}

clouds-results:
  title: Bombing through cloud
  status: printed
  text: >-
    Under cloud each result is one step worse. A Vital is a Direct, a Direct is a Hit, and a Hit is
    a Miss.
  ruling: Strafing suffers too, and a strafing Hit that becomes a Miss lowers no flak.
  reason: Only torpedoes are excused.
  terms: [overcast, downgrade bomb results]

clouds-flak:
  title: Flak through cloud
  status: printed
  text: Cloud takes {less} off Target Flak.
  terms: [overcast, guns in cloud]
  figures:
    less: {value: 1, range: [0, 6], label: Flak lost}

clouds-torpedoes:
  title: Torpedoes ignore cloud
  status: printed
  text: Cloud changes neither a torpedo attack nor the Target Flak that meets it.
  terms: [torpedo bombers]
  table_only: No aircraft in this campaign carries a torpedo.

late-arrival-element:
  title: Late Arrival
  status: printed
  text: Pick one element of the enemy's fighters. It misses the start of the mission.
  terms: [delayed fighters, who is late]

late-arrival-delay:
  title: How late?
  status: printed
  text: Turn a card, and read the delay from its border.
  terms: [turns delayed, delay table]
  tables:
    delay:
      heading: Border
      name_pattern: red|blue|white
      columns: {turns: {unit: turn, range: [0, 12], label: Delay}}
      rows: {red: 3, blue: 2, white: 1}

late-arrival-entry:
  title: When the latecomers appear
  status: printed
  text: >-
    They come on as the first turn after the delay begins, at any altitude that their owner likes,
    and act last in the turn order.
  ruling: The turns Over Target count like any others. If the mission ends first, they never come.
  reason: “The following turn” must follow the delay and not the draw, or the card would make no difference.
  terms: [reinforcements, delayed fighters enter]

missed-escort:
  title: Missed Escort
  status: printed
  text: Turn a card as the mission begins. On a {border} border, the side that suffers it takes one Leader and his Wingman out of the mission.
  ruling: >-
    If that side has no such pair, nothing happens. A pair that is taken out may fly the next
    mission.
  reason: Only aircraft that are Damaged or Destroyed are grounded.
  terms: [no escort, rendezvous]
  figures:
    border: {value: red, options: [red, blue, white]}

missed-escort-no-vp:
  title: Lost fighters score nothing
  status: printed
  text: Nobody scores for a pair that misses the mission.
  terms: [points for removed fighters]

pilot-selection:
  title: Skilled and Green pilots
  status: printed
  text: Take them from the boxed games' pilot and crew table for the Solomon Islands in early 1943.
  terms: [aces, crew quality]
  table_only: The table is in the box and not in the campaign, so the games here have no such pilots.

sawata:
  title: Sawata
  status: printed
  text: >-
    Sawata flies a Ki-43, and has two skills: Damage and Horsepower.
  ruling: >-
    He leads in mission {mission}, and can take {tougher} more than others. Horsepower does nothing
    in solitaire play.
  reason: The source gives neither his mission nor what the skills are worth.
  terms: [Japanese ace, Oscar pilot]
  figures:
    mission: {value: 2, range: [1, 4], status: stand-in}
    tougher: {value: 1, unit: hit, range: [0, 6], status: stand-in, label: Damage skill}
