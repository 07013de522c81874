# No meaning states a figure: the rule does that, and an edition can change it.
acquisition: {rule: flight.acquisition, means: "The pilot's roll to find his target. Without it, the pass is dry."}
base: {rule: flight.box-scale, everyday: true, means: "The width of a squad's stand, and the unit of every distance."}
cover shadow: {rule: strafing.cover-shadow, means: The shelter that upright cover lends to squads further along a strafing run.}
enfilade: {rule: napalm.enfiladed-trench, also: [enfiladed], means: "An attack down the length of a trench, and not across it."}
firing point: {rule: flak.firing-point, means: The one spot on the flight path at which a squad may shoot.}
flak: {rule: flak.firers, everyday: true, means: "Any fire from the ground at an aircraft, rifles included."}
flechette: {rule: bombing.flechette-cover, also: [flechettes], means: "A bomb that scatters steel darts, for troops in the open."}
hardpoint: {rule: crossfire.hardpoint, means: "A bunker or pillbox, in which a squad is harder to hit."}
HMG: {rule: crossfire.fire-dice, means: A heavy machine gun and its crew.}
initiative: {rule: crossfire.initiative, means: "One side's go, which lasts until something fails."}
pass: {rule: flight.straight-path, everyday: true, means: One flight across the table.}
pinned: {rule: crossfire.states, everyday: true, means: "A squad that may fire but not move, or a pilot who is rattled."}
suppressed: {rule: crossfire.states, everyday: true, means: "A squad that may only rally, or an aircraft forced to break off."}
target point: {rule: flight.straight-path, also: [TP], means: The spot on the ground that the pilot aims at.}
