# No meaning states a figure: the rule does that, and an edition can change it.
AA machine gun: {rule: basics.aa-machine-gun, also: [anti-aircraft machine gun], means: A gun on the ground that fires at low planes in any direction.}
ace: {rule: dawn-patrol.spotting-roll, means: A pilot with a string of victories. He helps his flight to see the enemy first.}
AEG: {rule: aeg.profile, everyday: true, means: "The AEG G.IV, a German bomber with two engines and rules of its own."}
aim: {rule: basics.aim, everyday: true, means: Extra damage for keeping a gun on the same target from one phase to the next.}
arc: {rule: basics.front-arc, means: The wedge of sky that a gun covers. A target outside it cannot be shot at.}
Archie: {rule: basics.archie, means: The pilots' name for anti-aircraft artillery. Its shells burst where the gunner guessed that you would be.}
barrage: {rule: balloons.barrage, means: A line of balloons with cables slung between them to catch planes.}
base: {rule: basics.card, everyday: true, means: "The rectangle that a plane stands on, or its card if you play without models."}
blind spot: {rule: basics.blind-spot, means: "The patch just behind a two-seater, where its own tail is in the rear gunner's way."}
bomb run: {rule: common.overfly-straight, means: A straight flown over the target in order to drop a bomb on it.}
ceiling: {rule: basics.ceiling, means: The highest level that a type of plane can reach.}
climb counter: {rule: basics.climb, means: A step on the way up to the next level. Poor climbers need more of them.}
D6: {rule: cloudy-patrol.density, everyday: true, means: An ordinary six-sided die.}
D10: {rule: secret-conference.bomb-roll, means: A ten-sided die. Its 0 counts as ten.}
damage deck: {rule: basics.damage-decks, means: A shared pile that a plane draws from when it is hit. Its letter has nothing to do with a manoeuvre deck's.}
density: {rule: cloudy-patrol.density, means: "How cloudy the day is. The higher it is, the likelier each quadrant is to have a cloud."}
flame counter: {rule: basics.fire, means: A marker for a fire that is still burning. A fire draws damage as each turn starts.}
flaming onion: {rule: balloons.onion-fire, means: A German gun that throws strings of burning shells at planes near a balloon.}
flight: {rule: formation.start-in-formation, everyday: true, means: "One side's planes, grouped on their leader."}
ground card: {rule: basics.strafing, means: "A card laid on the table for something below, such as a trench or a gun."}
Immelmann: {rule: basics.immelmann, means: "A half loop that turns you right round, with a straight before it and another after."}
incendiary: {rule: balloons.incendiary-vs-balloon, also: [incendiaries], means: A burning bullet for use against balloons. It turns lesser damage into fire.}
jam: {rule: basics.jam, means: A stoppage in the gun that fired. It cannot fire again until it has been cleared.}
level: {rule: basics.altitude, everyday: true, means: "A band of height, if you play with altitude."}
manoeuvre deck: {rule: basics.decks, means: "Your plane's own cards, one for each move that it can make."}
neutralised: {rule: basics.ground-damage, also: [neutralise], means: Said of a ground target that has taken enough damage to put it out of the game.}
novice: {rule: basics.novice, means: "A raw pilot or gunner, who does several things worse than the rest."}
observation arc: {rule: long-recon.observation-arc, means: "The wedge on each side, between wing and tail, where the observer can see the ground."}
observer: {rule: basics.rear-arc, means: "The man in a two-seater's back seat, who works the rear gun, camera, radio or bombs. A balloon's crew are observers too."}
overdive: {rule: basics.overdive, means: "A stall, a dive and a straight, flown to lose height faster than a plain dive."}
peg: {rule: basics.card, means: The dot or post at the centre of a plane's base. Most measuring starts there.}
phase: {rule: basics.turn, means: "One card's worth of a turn: everyone shows a card, moves and then fires."}
playsheet: {rule: aeg.declare-damage, means: The record of what has happened to each of the AEG's engines and crew.}
quadrant: {rule: cloudy-patrol.quadrants, means: One of the squares that the table is split into when you roll for clouds.}
ruler: {rule: basics.ruler, everyday: true, means: "The measuring stick in the box, and so the unit of range. Its first half is short range."}
scout: {rule: basics.aircraft, means: "A single-seat fighter. Its guns point forward, so you aim the whole plane."}
sideslip: {rule: basics.decks, means: A card that shifts the plane to one side and leaves it facing the same way.}
special damage: {rule: basics.damage-decks, means: "What the symbol on a damage card does, on top of its points: a jam, smoke or a wound, for example."}
Split-S: {rule: basics.split-s, means: An Immelmann flown downward. It turns you round and costs height.}
stall: {rule: basics.steep, means: "The slowest card, with a very short arrow. It is steep."}
steep: {rule: basics.steep, means: "A hard card to fly, such as a stall, climb or dive. Something gentler must come between two of them."}
strafe: {rule: basics.strafing, also: [strafing], means: To fire a plane's guns at something on the ground.}
tailing: {rule: basics.tailing, means: "Sitting close behind an enemy, where you can see what he is about to do."}
turn: {rule: basics.turn, everyday: true, means: "One round of secret planning, and the phases in which the plan is flown."}
two-seater: {rule: basics.rear-arc, means: "A plane with an observer behind the pilot, who has a gun of his own."}
Vic: {rule: formation.default-vic, means: "A formation in the shape of a V, with the leader at its point."}
VP: {rule: victory.winner, means: Victory points. The side with more of them at the end wins.}
winch: {rule: balloons.haul-down, means: The engine on the ground that hauls a balloon down to safety.}
