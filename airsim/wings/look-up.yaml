# Clouds can be added to any scenario.
basics: [basics, formation, cloudy-patrol.line-of-sight, cloudy-patrol.static, cloudy-patrol.sequence]

scenarios:
  dawn-patrol: {number: 1}
  cloudy-patrol: {number: 1A, adds: [dawn-patrol]}
  bombing-raid: {number: 2}
  secret-conference: {number: 2A}
  aeg-raid: {number: 2B, adds: [aeg]}
  fighter-bombers: {number: 2C}
  photo-recon: {number: 3}
  artillery-spotting: {number: 4}
  long-recon: {number: 5}
  strafing: {number: 6}
  aerodrome-raid: {number: 7}
  balloon-busting: {number: 8, adds: [balloons]}
  train-busting: {number: 9}
  pick-up: {number: 10}

synonyms:
  - shoot shot fire
  - burn burnt alight ablaze flames
  - plane aeroplane airplane aircraft kite
  - scout fighter
  - VP points score worth
  - table mat board
  - altitude height level
  - kill destroy eliminate
  - wound injure hurt
  - explode explosion blow boom blast
  - stop halt
  - leave exit flee fled escape
  - fly flew flown
  - draw drew drawn
  - deploy setup place
  - arrive enter entry appear
  - end finish
  - reveal flip uncover show
  - photograph photo picture snap
  - collide collision ram bump
  - friend mate wingman ally
  - enemy opponent foe
  - move movement speed fast
  - range distance far reach
  - big size large
  - dump jettison ditch drop
  - announce tell declare
  - engine motor
  - Archie flak ack
  - balloon sausage blimp
  - aerodrome airfield airstrip
  - locomotive loco
  - manoeuvre maneuver manuever
  - bullets ammunition ammo
  - novice rookie beginner
  - two 2 twice second
  - three 3 third
  - counter token marker chit
  - jam stuck stoppage
  - ruler stick rod
  - base stand
  - observer gunner backseater
  - arc cone
  - deck pile stack
  - hide secret hidden
  - overlap stacked
  - turn round
  - plan plot program
  - gun MG Vickers Spandau Lewis weapon
  - spy agent passenger
  - infantry troops soldiers
  - artillery battery
  - tie tied
  - run ran
  - dive dove
  - hit struck
  - miniature mini model
  - rocket missile
  - bomb payload ordnance
  - cloud fog
  - low below beneath underneath
  - high above
  - behind astern
  - simultaneous simultaneously together
  - damage dmg hp
  - sideslip slip

phrases:  # In lower case, with no punctuation.
  on fire: burning
  catch fire: burning
  caught fire: burning
  game over: game ends
  set up: setup
  sets up: setup
  setting up: setup
  turn up: arrive
  show up: arrive
  come on: arrive
  wipe out: destroy
  take out: destroy
  at once: simultaneous
  same time: simultaneous
  x wing: starship
  star wars: starship
  starter set: product
  duel pack: product
  out of print: product
  print and play: product
  set me on fire: burning
  catches fire: burning
  fire damage: burning
  fire counter: burning counter
  fire counters: burning counters
  fire token: burning counter
  fire tokens: burning counters
  fire card: burning card
  wings of war: ""
  wings of glory: ""
  world war 2: ww2
  world war ii: ww2
  world war two: ww2
  second world war: ww2

# What players ask about, and the book has nothing on.
lacking: >-
  ww2 wwii turret spitfire messerschmitt airship dirigible gotha seaplane floatplane torpedo ship
  submarine taxi solo solitaire AI automaton app online vassal tournament price buy sell shop
  storage sleeve paint repaint decal glue magnet expansion reprint publisher designer language
  translation age child searchlight darkness refuel rain snow sun glare mountain 3d collection
  product starship money dollar euro sale sealed ebay amazon kickstarter retailer shipping
  discount purchase warranty discontinued download pdf video youtube tutorial podcast website
  convention league history historical movie novel museum Richthofen Baron jet Korea Vietnam
  Battlestar sails primer varnish foam tray lego neoprene tabletopia simulator computer bgg

# How players speak of a rule, beyond its own words and `terms`.
talk:
  basics.aircraft: >-
    how many hits can it take, damage rating, toughness, number on the base, letters on the plane
    card, which maneuver deck does it use, A or B guns, single or twin guns, Sopwith triplane Snipe
    Dr.I D.VII D.Va DH4 SE5a Roland Hanriot Pfalz statistics
  basics.altitude: >-
    do we have to use altitude, skip height, what the pegs represent, how many pegs, track level,
    red arrow cards, remove the climb and dive cards, flat game, starting altitude
  basics.climb: >-
    how many climb cards to go up a level, add a peg, gain altitude, climb rating, heavy loaded
    bomber climbs slower, climb and Immelmann together, short red arrow
  basics.flat-climb: climbing takes too long, house rule for faster climbing, simplify altitude
  basics.ceiling: highest a plane can fly, climb past the maximum, service ceiling, altitude limit
  basics.dive: >-
    how many levels does a dive lose, remove a peg, what happens to climb counters when I dive, long
    red arrow, lose altitude
  basics.overdive: lose two levels in one turn, steep dive, fastest way down, dive after a stall
  basics.split-s: reverse and lose height, Immelmann after a stall, difference from the Immelmann
  basics.crash: dive into the ground, altitude zero, below the lowest level, can I land, forced landing
  basics.altitude-fire: >-
    shoot at a plane one level above or below, two pegs higher, altitude difference, different
    heights, range changes with altitude, do climb counters affect shooting
  basics.collision: >-
    do planes crash into each other, collision damage, hit another plane, run into my wingman,
    ramming on purpose, base covers the peg, same altitude, smash together
  basics.damage-decks: >-
    difference between the A and B damage decks, whose gun decides which deck I draw from, what is
    in the deck, symbols and icons on damage cards, how many zeros
  basics.enough-decks: >-
    damage deck exhausted, reshuffle when it runs out, how many decks for eight players, combine two
    decks, large battle
  basics.no-deck: don't own the B deck, substitute, replace the damage cards with dice, homemade
  basics.damage-points: >-
    when is a plane shot down, reach or exceed its damage, does a zero card do anything, who draws
    the damage cards, does the shooter see them, tally, keep or discard the cards
  basics.going-down: >-
    remove the model, when to take a dead plane off, damage cards of a destroyed plane go back,
    return cards to the deck, wreck
  basics.secrets: >-
    which special damage is public, must I reveal or show my damage cards, does my opponent know,
    face up or face down, tell the other player how hurt I am, look at his damage, keep it quiet
  basics.front-arc: >-
    firing cone, lines on the base, corner of the base in the arc, does it have to reach the peg,
    partly in arc, how wide, angle, shoot sideways, wing tip counts
  basics.range: >-
    where do I measure from and to, centre to edge, peg or base, first half of the ruler, one card
    or two, point blank, maximum range, barely touches, halfway line, roll to hit
  basics.overlap: >-
    two planes end in the same spot, models will not fit, stands touch, too close to shoot, place a
    plane on another, cards overlapping, fly through or pass over another plane
  basics.line-of-fire: >-
    another plane between us, fire past a friend, blocks the shot, hit my own side, obstructed,
    screen, shield
  basics.one-target: >-
    several enemies in my arc, choose a target, shoot at both, how often can I fire, after every
    card, is firing optional, head-on both shoot, destroyed plane returns fire, simultaneous, shoot
    during any maneuver, ammunition limit
  basics.rear-arc: >-
    back seat gunner, rear firing arc, pilot and observer both fire, different targets, second gun,
    does a jam stop both guns
  basics.blind-spot: directly behind, six o'clock, gunner shoots through his own tail, dead zone
  basics.blind-spot-altitude: below and behind a two-seater, sneak up underneath, higher attacker
  basics.aim: >-
    +1 damage, firing at the same plane twice in a row, successive phases, does the bonus stack,
    does it apply to a zero, carry over to the next turn, diving attack bonus, fire from above
  basics.aa-machine-gun: ground machine gun range, flak gun shoots at planes, emplacement arc
  basics.trench: soldiers shoot at planes, fly over the trenches, rifles
  basics.strafing: attack ground targets, machine-gun the infantry, shoot troops
  basics.ground-damage: how many hits to destroy an AA gun or infantry, special damage on ground units
  basics.ground-altitude: what height to strafe from, how high ground guns reach
  basics.archie: how anti-aircraft guns aim, artillery counter, flak range, AA cannon
  basics.archie-burst: when flak explodes, flak damage, does it hit friendly planes
  basics.archie-reload: can the AA gun fire every turn, wait between shots
  basics.ruler: lost my ruler, make my own, length in inches or cm, measuring stick
  basics.card: dimensions of a base, play with cards or miniatures, red dot, size of a plane card
  basics.turn: >-
    order of play, how many cards a turn, who moves first, initiative, move at the same time, when
    do we shoot, difference between a turn and a phase, reveal cards simultaneously, take turns
  basics.decks: >-
    what cards are in a maneuver deck, missing card, deck contents, share a deck, side slip, sharp
    90 degree turn, swap decks
  basics.arrows: fast and slow planes, change speed, throttle, short and long arrows
  basics.flying: >-
    where to place the maneuver card, align the arrow with the base, front or back of the base, how
    to move the model, what a stall card does, must I move, stay still, pivot or nudge the plane
  basics.turning-circle: most maneuverable, best dogfighter, tightest turn
  basics.leaving: >-
    flew off the map, outside the play area, partly off the edge, re-enter, return, eliminated for
    leaving, boundary, falls off
  basics.planning: >-
    choose three cards, same maneuver three times, repeat a card, get my cards back, change my
    plan after it is laid, pre-measure, face down on the console, discard used maneuvers
  basics.steep: >-
    little square or diamond symbol on a maneuver card, back to back stalls, consecutive, last card
    of one turn and first of the next, climb after a dive, two climbs
  basics.immelmann: >-
    straight before and after, across two turns, 180 degree reversal, backwards arrow card, does a
    stall count as the straight, two Immelmanns, loop
  basics.illegal-card: >-
    planned an illegal maneuver by accident, forgot the straight after an Immelmann, broke the rules,
    goofed, picked left instead of right, cheat, am I out, error, spin
  basics.tailing: conditions for tailing, how close behind, who can tail, chase, pursuit, qualify
  basics.tailing-peek: >-
    what the tailed player must show, look at his first card, advantage of tailing, rearrange or
    change my cards, point of tailing
  basics.novice: new pilot restrictions, rookie penalties, handicap
  basics.jam: >-
    red cross or green cross on a damage card, who jams, shooter or target, clear or fix a jam, how
    many jam counters, gun symbol, crossed out, does the damage still count, Bullet Checker ace
  basics.rudder: >-
    rudder hit, left or right arrow symbol, already planned that turn, both sides damaged, second
    rudder hit, can I still sideslip, when it takes effect, steering
  basics.engine: >-
    engine symbol, propeller icon, must play a stall each turn, two engine hits, slows me down,
    permanent, forgot the stall
  basics.smoke: what smoke does, smoke symbol, cloud icon, two smoke cards, catch fire, wear off
  basics.fire: >-
    flame symbol, put out the fire, extinguish, burning damage each turn, fly straight while
    burning, second fire, ignore special damage on the burn card
  basics.wounds: >-
    pilot wounded, second wound, pilot killed, gunner killed, head or man symbol, who is hit in a
    two-seater, bleeding
  basics.explosion: >-
    instant kill, first shot, sudden death, house rule, remove it, bottom of the pile, half damage,
    unfair, hate, blew up
  basics.upkeep: >-
    when to remove smoke, fire and jam tokens, too much to remember, when burning damage is drawn,
    timing, reminder
  common.overfly-straight: >-
    how to drop bombs, which card to bomb on, how to take a photo, how low or high to bomb or
    photograph, miss the target
  common.long-table: how much space do we need, size of the play area, how big a mat
  common.deployment: starting positions, where planes begin, how far from the edge
  common.game-end: how long a game lasts, when do we stop, last plane standing
  common.scout-forces: how many planes per player, sides, teams
  victory.winner: how do you win, victory conditions, both shot down at once, mutual kill, tied on points
  victory.kill: who gets credit for a kill, scoring
  victory.fled: retreat, disengage, does running off count as a kill
  cloudy-patrol.line-of-sight: clouds block fire, cover, visibility, inside a cloud
  balloons.special-damage: how to shoot down a balloon, how tough, special damage cards on a balloon
  balloons.rocket-launch: how rockets work, fire Le Prieur rockets
  balloons.incendiary-vs-balloon: how incendiary ammunition works
  balloons.haul-down: crew reels it in, time limit before the balloon is safe, winched to the ground
  balloons.burning: damage to a burning balloon each turn, put the balloon's fire out
  balloons.explosion: how near is safe when the balloon goes up, blast radius, damage to planes nearby
  balloons.rocket-hit: when rockets strike, how much damage rockets do, keep flying straight
  balloons.barrage: hit the balloon's cable, tether, wires
  bombing-raid.runs: how many bombs a two-seater carries, how many bombing passes, reload bombs
  photo-recon.passes: how a photo mission works, take pictures, does the photo succeed
  photo-recon.bring-film-home: must the photos get back, return to base with the pictures
  artillery-spotting.directing: >-
    how to spot for the artillery, signal the battery, correct the guns, call in shells, how long to
    circle the target
  long-recon.observing: how to scout an objective, watch the target, reconnaissance mission
  pick-up.three-stalls: >-
    how to land and take off again, how long on the ground until the spy is aboard, drop off or
    collect an agent
  train-busting.movement: how the train moves, how fast, when it moves
  train-busting.halt: how to stop the train, knock out the locomotive
  train-busting.vp-major: how much damage destroys the train
  aeg.profile: how many hits the AEG can take, how many guns and crew, big bomber
  cloudy-patrol.who-places: how to place clouds, what to use for clouds

# Each is given only for a question with just these words, in this order.
verdicts:
  - ask: Can a two-seater or a scout bomb while smoking?
    wordings: [bomb smoking, drop bombs smoking, smoking plane bomb, smoking plane drop bombs]
    rule: common.no-fire-or-smoke
    answer: no
  - ask: Can a two-seater or a scout bomb while burning?
    wordings: [bomb burning, drop bombs burning, burning plane bomb, burning plane drop bombs]
    rule: common.no-fire-or-smoke
    answer: no
  - ask: Can a smoking plane take photographs?
    wordings: [photograph smoking, take photographs smoking, smoking plane take photographs]
    rule: common.no-fire-or-smoke
    answer: no
  - ask: Can the AEG bomb while smoking?
    wordings: [bomb smoking, drop bombs smoking, AEG bomb smoking, smoking AEG bomb]
    rule: aeg-raid.runs
    answer: yes
    unless: strict
  - ask: Can the AEG bomb while burning?
    wordings: [bomb burning, drop bombs burning, AEG bomb burning, burning AEG bomb]
    rule: aeg-raid.runs
    answer: yes
    unless: strict
  - ask: Can a scout with bombs fly an Immelmann?
    wordings: [scout Immelmann bombs, scout bombs Immelmann, scout bombs fly Immelmann]
    rule: common.laden-scout
    answer: no
  - ask: Can the AEG fly an Immelmann?
    wordings: [AEG Immelmann, AEG fly Immelmann]
    rule: aeg.deck
    answer: no
  - ask: Can I fire into, out of or through a cloud?
    wordings: [fire into cloud, fire out of cloud, fire through cloud]
    rule: cloudy-patrol.line-of-sight
    answer: no
  - ask: Can a smoking plane tail?
    wordings: [tail smoking, smoking plane tail]
    rule: basics.smoke
    answer: no
  - ask: Can a smoking AEG tail?
    wordings: [AEG tail smoking, smoking AEG tail]
    rule: aeg.smoke
    answer: yes
  - ask: Can the train's guns jam?
    wordings: [train jam, train guns jam]
    rule: train-busting.no-jams
    answer: no
