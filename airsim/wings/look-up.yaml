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
  - reveal flip uncover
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
  - manoeuvre maneuver
  - bullets ammunition ammo
  - novice rookie beginner
  - two 2 twice second
  - three 3 third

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

verdicts:
  - {ask: "Can a two-seater or a scout bomb while smoking?", when: bomb smoke, rule: common.no-fire-or-smoke, answer: no}
  - {ask: "Can a two-seater or a scout bomb while burning?", when: bomb burn, rule: common.no-fire-or-smoke, answer: no}
  - {ask: "Can a smoking plane take photographs?", when: photograph smoke, rule: common.no-fire-or-smoke, answer: no}
  - {ask: "Can the AEG bomb while smoking?", when: bomb smoke, rule: aeg-raid.runs, answer: yes, unless: strict}
  - {ask: "Can the AEG bomb while burning?", when: bomb burn, rule: aeg-raid.runs, answer: yes, unless: strict}
  - {ask: "Can a scout with bombs fly an Immelmann?", when: bomb Immelmann, rule: common.laden-scout, answer: no}
  - {ask: "Can the AEG fly an Immelmann?", when: AEG Immelmann, rule: aeg.deck, answer: no}
  - {ask: "Can I fire into, out of or through a cloud?", when: fire cloud, rule: cloudy-patrol.line-of-sight, answer: no}
  - {ask: "Can a smoking plane tail?", when: smoke tail, rule: basics.smoke, answer: no}
  - {ask: "Can a smoking AEG tail?", when: smoke tail, rule: aeg.smoke, answer: yes}
  - {ask: "Can the train's guns jam?", when: train jam, rule: train-busting.no-jams, answer: no}
