# No meaning states a figure: the rule does that, and an edition can change it.
ace: {rule: aces.status, everyday: true, means: "A man with enough kills to fire first, and to have an ability of his own."}
climb counter: {rule: manoeuvres.immelmann, means: A step on the way up to the next level. In these rules a dive does not lose them.}
crash landing: {rule: damage.crash-landing, also: [crash-land], means: "Sinking below the lowest level. The plane is lost, and its crew may be."}
Immelmann: {rule: manoeuvres.immelmann, means: "A climbing half loop that turns you right round, with a straight on each side."}
magazine: {rule: ammunition.magazine, means: A rear gun's drum of shots. It is changed when it is empty.}
medal: {rule: campaign.medal-use, means: A reward for damage dealt. Each cancels one damage card in every game.}
overdive: {rule: manoeuvres.overdive, means: "A stall, a dive and a straight, which lose more height than a dive alone."}
pole: {rule: shooting.measure, means: The peg at the centre of a plane's base.}
Split-S: {rule: manoeuvres.split-s, means: "An Immelmann flown downward, out of a stall."}
standing order: {rule: shooting.standing-order, means: An instruction about firing that holds until you change it.}
steep: {rule: aces.daredevil, means: "Said of a stall, a climb, a dive and a few other cards, which cannot be flown back to back."}
tailing: {rule: orders.tailing, means: "Starting a turn close behind an enemy, so that the umpire may reorder your cards."}
zoom card: {rule: manoeuvres.zoom-dive, means: A bonus card flown with the straight that follows a dive.}
