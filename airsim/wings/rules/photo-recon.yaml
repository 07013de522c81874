forces:
  title: Forces for the photographs
  status: interpreted
  page: 18
  text: >-
    The attacker has a two-seater with a camera, escorted by {scouts}; the defender has {defenders}.
    The attacker may add up to {extra} of either kind, none with a camera, and the defender adds a
    scout for each.
  reason: >-
    The booklet lets the attacker raise the number of planes, and does not say whose. Scenarios 2A
    and 2B match each extra plane, and free ones would be no choice at all, so we match them here
    too.
  terms: [photo forces, extra planes, second camera, escort]
  figures:
    scouts: {value: 1, unit: scout, range: [0, 3], status: printed}
    defenders: {value: 2, unit: scout, range: [1, 4], status: printed}
    extra: {value: 2, unit: plane, range: [0, 2], status: printed}
    as_printed: {value: false, label: The defender adds no planes}

passes:
  title: Taking the photographs
  status: printed
  page: 18
  text: >-
    The camera holds film for {film}. Roll a D6 for each pass that you made: that picture comes out
    on {needs} or more.
  ruling: Roll once the camera is home. One good picture is all that you need.
  reason: >-
    The booklet does not say when to roll. Nobody develops film in the air, and not knowing makes
    each further pass a real gamble.
  terms: [photo roll, camera, film, how many passes, chance of a photograph, blurred]
  figures:
    film: {value: 3, unit: pass, range: [1, 6]}
    needs: {value: 4, range: [1, 6], label: Roll needed}

bring-film-home:
  title: Bring the film home
  status: printed
  page: 18
  text: The pictures count only if the camera plane leaves by its own edge, with at least one of its crew alive.
  terms: [observer dead, wrong edge, film lost, get home, shot down with photos]

vp:
  title: VP for the photographs
  status: printed
  page: 18
  text: >-
    The attacker gets {attacker} for bringing home a good picture, however many came out. The
    defender gets {defender} if no picture is taken, none comes out, or the camera plane is shot
    down.
  reason: >-
    Film that leaves by the wrong edge scores for nobody. Turn the switch off to pay the defender
    whenever the attacker does not score.
  terms: [photo score, photo VP, points per photograph]
  figures:
    attacker: {value: 2, unit: VP, status: printed}
    defender: {value: 2, unit: VP, status: printed}
    as_printed: {value: true, label: Nobody scores for a film that goes astray}
