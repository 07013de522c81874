zone:
  title: The strip
  status: interpreted
  text: Strafing beats a strip {width} wide along the flight path. It covers the target point's box, and {reach} short of it and past it. Friends in it suffer too.
  reason: The diagram is lost. We count from the edges of the target's box, as the other patterns are drawn in boxes.
  terms: [beaten zone, strafing template, how long]
  figures:
    reach: {value: 2.0, unit: base, range: [0.5, 10], status: printed}
    width: {value: 1.0, unit: base, range: [0.5, 5], status: stand-in}
    from_centre: {value: false, label: Measure from the point itself}

partial-base:
  title: A corner is enough
  status: printed
  text: A stand is strafed if any of its base lies in the strip.
  terms: [partly in, clipped]

dice:
  title: Strafing dice
  status: printed
  text: Roll the aircraft's strafing dice afresh against each stand in the strip.
  terms: [guns, cannon, how many dice]

pins:
  title: Strafing while rattled
  status: printed
  text: Every pin taken in this pass costs {each}.
  terms: [pinned pilot]
  figures:
    each: {value: 1, unit: die, range: [0, 3], label: For each pin}

modifiers:
  title: Cover from strafing
  status: printed
  text: Cover and hardpoints count just as they do against rifles.
  terms: [small arms, strafe a bunker]

cover-shadow:
  title: The cover shadow
  status: printed
  text: >-
    Once a squad in the strip has had the benefit of upright cover (such as a hill, wood, wall or
    building), every squad further along gets that benefit too, even in the open.
  ruling: >-
    It does not add to their own cover. Jungle casts a shadow; a trench does not, and nor does
    terrain with nobody in it.
  reason: >-
    The source carries on a deduction that has been made, and it is that same one which the others
    get.
  terms: [vertical cover, behind a wood, further along]
  figures:
    empty_cover: {value: false, status: interpreted, label: Empty terrain casts a shadow}
    adds: {value: false, status: interpreted, label: The shadow adds to a squad's own cover}
