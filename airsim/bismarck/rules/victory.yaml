allied-ships:
  title: VP for ships
  status: stand-in
  text: The Allies score once for each ship, by the worst that has happened to it.
  reason: >-
    The values were on the lost log sheet. With ours, the real battle's twelve sinkings come out as
    Historical. A grade won against these ships is not comparable with the published game's.
  terms: [points for sinking, freighter value]
  tables:
    ships:
      heading: Ship
      name_pattern: Freighter|Destroyer
      columns:
        damaged: {unit: VP, range: [0, 50]}
        sunk: {unit: VP, range: [0, 50]}
      rows: {Freighter: [2, 4], Destroyer: [2, 4]}

no-fighter-vp:
  title: Nothing for fighters
  status: printed
  text: The Allies get no VP for a Japanese fighter, whether Damaged or Destroyed.
  terms: [points for shooting down a Zero]

japanese-destroyed-only:
  title: Only Destroyed bombers count
  status: printed
  text: The Japanese score for bombers that are Destroyed. A Damaged bomber is worth nothing, and so is any escort.
  terms: [points for a damaged bomber]

bomber-values:
  title: VP for bombers
  status: printed
  text: A heavy bomber is worth {heavy}, a medium one {medium} and a light one {light}.
  ruling: A B-17 is heavy, a B-25 medium and an A-20 light. A Beaufighter is worth nothing.
  reason: >-
    No aircraft is given a class, so we use the usual ones. The Beaufighters are listed apart from the
    bombers, and score only with the switch.
  terms: [points for a B-17, bomber lost]
  figures:
    heavy: {value: 3, unit: VP, range: [0, 50]}
    medium: {value: 2, unit: VP, range: [0, 50]}
    light: {value: 1, unit: VP, range: [0, 50]}
    beaufighter_counts: {value: false, status: interpreted, label: A Beaufighter is a light bomber}
  tables:
    classes:
      heading: Bomber
      status: stand-in
      name_pattern: B-17E|B-17F|B-25D|B-25C-1|A-20A
      columns: {class: {options: [heavy, medium, light]}}
      rows: {B-17E: heavy, B-17F: heavy, B-25D: medium, B-25C-1: medium, A-20A: light}

net-vp:
  title: Net VP
  status: printed
  text: After the last mission, take the Japanese VP from the Allies'.
  terms: [who wins, total]

allied-grade:
  title: The Allies' grade
  status: printed
  text: The Allies earn the best grade that their net VP reach.
  ruling: The one score that is in both top bands is Excellent.
  reason: >-
    The printed table has 55 in both of its top bands. Every other band starts one above the last, so
    we give 55 to Excellent. The switch gives it to Outstanding.
  terms: [air group performance, result, victory table]
  figures:
    top_band_first: {value: false, status: interpreted, label: The score in both top bands is Outstanding}
  tables:
    grades:
      heading: Grade
      name_pattern: &grades Outstanding|Excellent|Good|Historical|Bad|Dismal|Appalling
      columns: {least: {range: [-200, 1000], label: Net VP from, options: [anything less]}}
      row_status: {Outstanding: interpreted}
      rows: {Outstanding: 56, Excellent: 51, Good: 48, Historical: 44, Bad: 38, Dismal: 32, Appalling: anything less}

japanese-grade:
  title: The Japanese grade
  status: printed
  text: It mirrors the Allies'.
  terms: [air group performance, Japanese result]
  tables:
    grades:
      heading: Allies
      name_pattern: *grades
      columns:
        japanese: {options: [Outstanding, Excellent, Good, Historical, Bad, Dismal, Appalling]}
      rows:
        Outstanding: Appalling
        Excellent: Dismal
        Good: Bad
        Historical: Historical
        Bad: Good
        Dismal: Excellent
        Appalling: Outstanding
