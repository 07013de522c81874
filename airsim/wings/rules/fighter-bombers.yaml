eligible:
  title: Who can fly fighter-bombers
  status: printed
  page: 17
  text: The attacker flies British scouts or SPAD XIIIs, since no other scouts are known to have carried bombs. So the defender is German.
  terms: [which planes, German fighter bomber, Nieuport bombs, 25 lb, scenario 2C]

vp:
  title: VP for fighter-bombers
  status: printed
  page: 17
  text: The attacker scores {bomb} for each run on the target, however many bombs fall in it. If there is none, the defender scores {unbombed}.
  terms: [points for bombing, per run or per bomb, target untouched, scenario 2C]
  figures:
    bomb: {value: 1, unit: VP, label: For each run}
    unbombed: {value: 2, unit: VP, label: For an unbombed target}

free-exit:
  title: Going home with empty racks
  status: printed
  page: 17
  text: >-
    An attacker with no bombs left may leave and concede nothing. One who leaves with bombs aboard
    has fled.
  ruling: Any edge will do, and it counts even if he dumped them.
  reason: >-
    The booklet asks only that no bombs remain. Dumping them at once and running is allowed, since
    the defender then wins for the untouched target.
  terms: [leave without penalty, jettison and run, fly home, scenario 2C]
