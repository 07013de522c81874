random-pick:
  title: Rolling for a scenario
  status: stand-in
  page: 3
  text: >-
    Roll off, and the winner attacks. Then roll a D10 in the attacker's column. Where a row offers
    several scenarios, roll again with an equal chance of each.
  reason: >-
    Our copy has the table's two columns and its list of missions, but has lost the die and every
    range, and nothing says who attacks. We follow the scenarios' numbers. If you have the original,
    type it into your club's edition.
  terms: [random scenario, which scenario, what to play, who attacks, determine the scenario]
  tables:
    table:
      die: 10
      columns:
        allied: {label: Allies attack}
        german: {label: Germans attack}
      rows:
        1: ["1, 1A", "1, 1A"]
        2: ["2, 2C", "2, 2A, 2B"]
        3: ["3", "3"]
        4: ["4", "4"]
        5: ["5", "5"]
        6: ["6", "6"]
        7: ["7", "7"]
        8: ["8", "8"]
        9: ["9", "9"]
        10: ["10", "10"]
