# No meaning states a figure: the rule does that, and an edition can change it.
Barrel Roll: {rule: manoeuvres.barrel-roll, means: "A slide to one side that costs speed, and spoils both his aim and yours."}
box: {rule: firing.ammunition, everyday: true, means: A turn's worth of ammunition.}
Break: {rule: manoeuvres.break, everyday: true, means: "A hard turn to one side, tighter than your grade allows."}
burst: {rule: firing.fixed-guns-grouped, means: "One machine's fire in one phase, rolled as a single pool of dice."}
crippled: {rule: damage.crippled, means: "So badly damaged that it is slower, clumsier and a worse shot."}
difficulty: {rule: manoeuvres.test, means: What a pilot's die and skill must reach for a manoeuvre to come off.}
DP: {rule: damage.destroyed, means: Damage points. A machine goes down when it has none left.}
dummy: {rule: manoeuvres.dummy, means: "A blank card, laid to keep the enemy guessing."}
extra damage: {rule: damage.extra-roll, means: "What a burst breaks besides DP, such as a gun, the engine or the pilot."}
initiative: {rule: sequence.initiative-order, means: "The roll that sets the order of moving. High moves last, which is best."}
Jink: {rule: manoeuvres.jink, means: A weave straight ahead that makes you harder to hit.}
Manoeuvre grade: {rule: movement.turn-limits, means: How nimble a machine is. It limits each pivot.}
Max: {rule: aeroplanes.ratings, everyday: true, means: The highest speed at which a machine is safe.}
Min: {rule: aeroplanes.ratings, everyday: true, means: The lowest speed at which a machine stays flying.}
overspeed: {rule: hazards.overspeed-dice, means: "Flying faster than Max, which can tear a machine apart."}
phase: {rule: sequence.two-phases, everyday: true, means: "Half a turn, in which every machine moves and may fire."}
pivot: {rule: movement.normal-move, means: "A turn on the spot, halfway through a move or at its end."}
Power Dive: {rule: manoeuvres.power-dive, means: "A straight run that gains speed, even past Max."}
Power grade: {rule: movement.throttle-gain, means: How quickly a machine can gather speed.}
segment: {rule: sequence.segments, means: "One step of a phase: Prep, Move, Fire or Speed."}
Sideslip: {rule: manoeuvres.sideslip, means: "A slide to one side, still facing the same way."}
stall: {rule: hazards.stall-trigger, also: [stalled], means: To fall below Min. A stalled machine drifts until it recovers or crashes.}
tailing: {rule: sequence.tailing-order, means: "Sitting behind an enemy, so that you move just after him and may copy his card."}
throttle: {rule: movement.throttle-timing, means: The change of speed that you choose in secret as a turn starts.}
