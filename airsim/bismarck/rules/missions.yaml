schedule:
  title: Two days, four missions
  status: printed
  text: Missions 1 and 2 are flown on 2 March 1943, and missions 3 and 4 on 3 March.
  terms: [how long is the campaign, dates]

length:
  title: The turns of a mission
  status: printed
  text: >-
    Every mission has {out} Target-Bound and {home} Home-Bound. Formation Speed makes no difference.
  ruling: The boxed game's Ingress, Bombing and Egress turns come between them.
  reason: >-
    Only the turns out and home are listed. The example of play goes on to Ingress after them, and the
    three turns Over Target are the boxed game's.
  terms: [how many turns, sequence, duration]
  figures:
    out: {value: 2, unit: turn, range: [0, 6], label: Target-Bound}
    home: {value: 1, unit: turn, range: [0, 6], label: Home-Bound}

fighter-altitude:
  title: Where the fighters start
  status: printed
  text: With two players, each picks his fighters' altitudes as for a Dogfight.
  ruling: Pick them in secret.
  reason: The source points to rule 4.5 of the boxed game. That the choice is secret is as players report it.
  terms: [starting altitude, set-up]
  table_only: It is for two players with the boxed game. The solitaire variant fixes the altitude.

escort-limits:
  title: Escorts only escort
  status: printed
  text: An escort takes no bombs, and may not strafe a ship.
  terms: [can a P-38 strafe]

over-target-interception:
  title: Interception Over Target
  status: printed
  text: Over Target, a Japanese fighter can go for any element or formation on its own level. It does not matter which ships they are after.
  terms: [which bombers can be attacked, intercept]

target-declaration:
  title: Name your ships
  status: printed
  text: As the Ingress turn begins, the Allies write down a ship for every bomber.
  terms: [choose targets, declare]

separate-targets:
  title: One formation, several ships
  status: printed
  text: Aircraft that fly together may share a ship, or each take another.
  terms: [split targets, same ship]

targets-locked:
  title: No changing your mind
  status: printed
  text: A bomber keeps the ship that it named, however badly that ship is hit meanwhile.
  ruling: If the ship sinks first, the attack is wasted.
  reason: Switching is barred whatever the damage, and we take that to include sinking.
  terms: [switch target, already sunk, retarget]

beaufighter-second-strafe:
  title: A Beaufighter strafes twice
  status: printed
  text: After its first attack, a Beaufighter may strafe one other ship.
  ruling: Choose that ship after the first attack, and take its Target Flak too.
  reason: >-
    Our copy has this exception under Resources, but it must belong to the rule against switching.
    It does not say when the ship is chosen, or whether it fires back.
  terms: [extra attack, strafe again]

no-splitting:
  title: Stay together
  status: printed
  text: No element or formation may split up. Only a Damaged bomber drops out.
  terms: [straggler, leave formation]
