march-2-escort:
  title: The escort on 2 March
  status: printed
  text: The first mission is escorted by {fighters}, as Leader and Wingman.
  terms: [Lightning, first day fighters]
  figures:
    fighters: {value: 2, unit: P-38G, range: [0, 8]}

march-2-bombers:
  title: The bombers on 2 March
  status: interpreted
  text: These fly at Low.
  reason: The line is corrupt in our copy, and its editor rebuilt it. It fits the example of play, but check it if you have the magazine.
  terms: [Fortress, first strike package]
  tables:
    aircraft: &package
      heading: Aircraft
      name_pattern: B-17E|B-17F|B-25D|B-25C-1|A-20A
      columns: {count: {range: [0, 6], label: How many}}
      rows: {B-17E: 2, B-17F: 2}

mission-2:
  title: Who flies mission 2
  status: printed
  text: The bombers that came through mission 1 Undamaged go back at Low.
  ruling: They have no escort.
  reason: Escorts are named for mission 4 and not for this one, so we send none.
  terms: [second strike]

march-3-escort:
  title: The escort on 3 March
  status: interpreted
  text: The escort is {fighters}. Lynch flies the last of them, a Leader with no Wingman.
  reason: >-
    Lynch is listed with no aircraft and no explanation. Thomas Lynch was a P-38 ace, so we take him for
    a pilot. The switch gives him an aircraft of his own. His skills are not given, and would do nothing
    in solitaire play.
  terms: [Lightning, who is Lynch]
  figures:
    fighters: {value: 3, unit: P-38G, range: [0, 8]}
    lynch_is_extra: {value: false, label: Lynch brings another P-38G}

march-3-suppression:
  title: The Beaufighters
  status: printed
  text: Mission 3 also has {aircraft}, Mark IC, to suppress the flak. They fly as an element, at an altitude of your choice.
  ruling: The solitaire game offers only Low and Very Low.
  reason: >-
    Players report that strafing needs those, and the Japanese, who never climb, could not reach a
    high pair.
  terms: [strafers, Beaufighter altitude]
  figures:
    aircraft: {value: 2, unit: Beaufighter, range: [0, 4]}

march-3-very-low:
  title: At Very Low on 3 March
  status: printed
  text: These go in at mast height. The source's name for this A-20A is “A-20A mod”.
  ruling: They keep that height for the day's second mission.
  reason: >-
    The two groups run together on one line, each closed by its altitude. The source's note on the
    B-25Ds agrees.
  terms: [skip bombers, Mitchell, Havoc]
  tables:
    aircraft:
      <<: *package
      rows: {A-20A: 2, B-25C-1: 2, B-25D: 2}

march-3-low:
  title: At Low on 3 March
  status: printed
  text: These bomb from Low.
  terms: [second day strike package, Fortress]
  tables:
    aircraft:
      <<: *package
      rows: {B-25D: 2, B-17E: 1, B-17F: 2}

mission-4:
  title: Who flies mission 4
  status: printed
  text: The escorts and bombers that came through mission 3 Undamaged go back. The Beaufighters do not.
  terms: [second strike]

hits-cleared:
  title: Patched up by the afternoon
  status: printed
  text: An aircraft that flies again starts with no hits.
  terms: [repair, carry over]

losses-grounded:
  title: Damaged aircraft stay at home
  status: printed
  text: An aircraft that is Damaged or Destroyed in the morning misses the afternoon.
  ruling: The next day starts with its own full list.
  reason: The source carries losses over within a day, and says nothing of the night between.
  terms: [carry over, can a damaged bomber fly again]

b25d-no-substitution:
  title: Only one pair of B-25Ds can skip-bomb
  status: printed
  text: If a Very Low B-25D is out of mission 4, one from the Low pair may not take its place.
  terms: [substitute, trained]

b17f-cards:
  title: Which card is a B-17F?
  status: printed
  text: Use a B-17E card from Zero! for each B-17F, just as it is printed.
  ruling: The solitaire game rates the two apart, with the F the better bomber.
  reason: >-
    The example of play gives the F the better Bomb Rating, so the campaign's E must have had
    another card or a lower figure.
  terms: [missing card, Fortress]
  table_only: It says which card to take from the box.

japanese:
  title: The Japanese fighters
  status: stand-in
  text: Each mission has its own fighters. Those of a type fly in pairs, and an odd one is a Leader alone.
  reason: The lists were on the lost log sheet. Mission 1 can be read from the example of play, and Sawata shows that a Ki-43 flew in another.
  terms: [CAP, enemy force]
  tables:
    fighters:
      heading: Mission
      name_pattern: Mission [1-4]
      columns:
        A6M2: {range: [0, 6]}
        A6M3: {range: [0, 6]}
        Ki-43: {range: [0, 6]}
      row_status: {Mission 1: interpreted}
      rows: {Mission 1: [1, 2, 0], Mission 2: [0, 0, 2], Mission 3: [2, 2, 0], Mission 4: [0, 0, 2]}
