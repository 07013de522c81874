straight-path:
  title: One straight line
  status: printed
  text: A pass crosses the whole table without turning. The aircraft comes on at an edge, goes over the target point, and leaves on the far side.
  terms: [flight path, can the plane turn, exit point, TP]

entry-point:
  title: Where to come on
  status: stand-in
  text: The French player may enter anywhere on any edge.
  reason: The source promises a list of restrictions, which our copy has lost. We invent none.
  terms: [direction of attack, approach, heading]

box-scale:
  title: Bases and boxes
  status: printed
  text: Distances are in base widths. Each box of a weapon's pattern is as big as one squad's base.
  terms: [scale, template size, measure]

acquisition:
  title: Finding the target
  status: stand-in
  text: >-
    As he runs in, the pilot needs {needs} or more on a D6. Add {open} if the target point has no
    cover, and {spotter} if a spotter marks it. If he fails, he flies the pass and takes the flak,
    but releases nothing.
  reason: The source puts all pilot error into this step, but the step itself was on an earlier page.
  terms: [target acquisition, dry pass, spotter, Criquet, pilot error]
  figures:
    needs: {value: 4, range: [1, 6]}
    open: {value: 1, range: [0, 3], label: Target in the open}
    spotter: {value: 1, range: [0, 3]}

weapons-load:
  title: Aircraft and loads
  status: stand-in
  text: >-
    Every aircraft can strafe, and takes one kind of load on a sortie: rockets, napalm or bombs. A
    pass drops one canister or one bomb. “Bombs” may be light, medium or flechette. Only a dive bomber
    may dive-bomb.
  reason: The Weapons Load table was on an earlier page. Ours is scaled from each type's real guns and stores.
  terms: [Bearcat, Hellcat, Helldiver, Corsair, Invader, ordnance, payload]
  tables:
    aircraft:
      heading: Aircraft
      name_pattern: "[^,;]{1,30}"
      columns:
        service: {options: [air force, navy, army]}
        guns: {range: [0, 12], label: Strafing dice}
        dives: {label: Dive bomber}
      rows:
        Bearcat: [air force, 4, false]
        Invader: [air force, 6, false]
        Hellcat: [navy, 5, false]
        Helldiver: [navy, 3, true]
        Corsair: [navy, 5, false]
    loads:
      heading: Aircraft
      name_pattern: "[^,;]{1,30}"
      columns:
        rockets: {range: [0, 16]}
        napalm: {range: [0, 12]}
        bombs: {range: [0, 12]}
        heavy: {range: [0, 12]}
      rows:
        Bearcat: [4, 2, 2, 2]
        Invader: [8, 4, 8, 4]
        Hellcat: [6, 2, 2, 1]
        Helldiver: [8, 0, 4, 2]
        Corsair: [8, 2, 6, 4]
