sequence:
  title: Clouds come first
  status: printed
  page: 6
  text: Lay the clouds before you set up any planes. You can add them to any scenario.
  ruling: If it has objectives, put those down first, then the clouds, then the planes.
  reason: The booklet lays clouds before all else, yet they must avoid the objectives, so those have to be down already.
  terms: [order of set up, weather, other scenarios]

density:
  title: How thick is the cloud?
  status: interpreted
  page: 6
  text: Roll a D6 for the day's cloud density.
  reason: >-
    Our copy has lost the first row's density and the second row's faces. The faces can only be the
    ones left over. The first density is our guess, and may have been lower.
  terms: [cloud cover, weather roll, overcast]
  tables:
    table:
      die: 6
      row_status: {1-2: stand-in, 6: printed}
      columns:
        density: {range: [0, 6], options: [by season]}
      rows: {1-2: 2, 3-5: 3, 6: by season}

season:
  title: Cloud by season
  status: printed
  page: 6
  text: When the season sets the density, look up the month.
  ruling: Use your campaign's date or, failing that, a D12.
  reason: No scenario names a month.
  terms: [month, summer, winter, time of year]
  tables:
    table:
      die: 12
      heading: Month
      faces: [January, February, March, April, May, June, July, August, September, October, November, December]
      columns:
        density: {range: [0, 6]}
      rows: {1-4: 4, 5-8: 1, 9-12: 4}

quadrants:
  title: A roll for each quadrant
  status: printed
  page: 6
  text: >-
    Split the table into squares of {size}, called quadrants. Roll a D6 for each: it has a cloud if
    the roll is no higher than the density.
  terms: [how many clouds, squares, sectors]
  figures:
    size: {value: 45, unit: cm, range: [30, 90]}

who-places:
  title: Who places a cloud
  status: printed
  page: 6
  text: >-
    Roll off with a D6 for each cloud; the defender wins ties. The winner puts it where he likes, so
    long as all of it is inside its quadrant.
  ruling: A cloud is an oval {length} by {width}, and fills every altitude.
  reason: The booklet gives no size or height for a cloud.
  terms: [cloud size, roll off, tie, cotton wool, how big is a cloud]
  figures:
    length: {value: 1, unit: ruler, status: stand-in, range: [0.2, 3], label: A cloud's length}
    width: {value: 0.5, unit: ruler, status: stand-in, range: [0.2, 3], label: Its width}

objectives-clear:
  title: Objectives stay clear
  status: printed
  page: 6
  text: >-
    No cloud may cover an objective. It may cover an anti-aircraft gun, unless that gun is an
    objective itself. A cloud with nowhere legal to go is thrown away.
  terms: [cloud over target, hide the target, AA gun, discard]

line-of-sight:
  title: Clouds block shots
  status: printed
  page: 6
  text: Nobody fires into, out of or through a cloud, and that goes for Archie too.
  ruling: >-
    A plane is in a cloud if its peg is. Otherwise you may fire if you can lay the ruler to the
    target's base without touching one. The same test serves for tailing, spotting and rockets.
  reason: >-
    The booklet does not say when a plane is in a cloud, and one test for everything is simplest.
  terms: [LOS, line of sight, shoot through cloud, hide in cloud]

static:
  title: Clouds stay put
  status: printed
  page: 6
  text: Clouds never drift. Next to an aeroplane, they are standing still.
  terms: [wind, do clouds move]
  table_only: There is nothing to work out.
