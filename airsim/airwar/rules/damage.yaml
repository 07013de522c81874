hits-to-dp:
  title: What a hit costs
  status: stand-in
  page: 7
  text: Each hit takes {points} DP from the target.
  reason: The rules never turn hits into damage. There is no damage roll, and this matches the overspeed dice.
  terms: [damage per hit, hit points]
  figures:
    points: {value: 1, range: [1, 6]}

destroyed:
  title: Shot down
  status: printed
  page: 2
  text: A machine goes down when it has lost all its DP.
  terms: [destroyed, kill, dead]

crippled:
  title: Crippled
  status: printed
  page: 7
  text: A machine is crippled once it has lost {share} of its DP or more.
  ruling: The penalties come once, on top of any extra damage.
  reason: Crippling and the extra-damage table are separate causes, so we let them add up.
  terms: [half damage, badly damaged]
  figures:
    share: {value: 50, unit: "%", range: [1, 100]}

crippled-agility:
  title: A cripple turns worse
  status: printed
  page: 7
  text: Crippling costs {grades} of Manoeuvre.
  terms: [crippled turning]
  figures:
    grades: {value: 1, unit: grade, range: [0, 3]}

crippled-speed:
  title: A cripple is slower
  status: printed
  page: 7
  text: Crippling takes {loss} off Max, which may leave you flying too fast.
  terms: [crippled top speed]
  figures:
    loss: {value: 2, range: [0, 10]}

crippled-gunnery:
  title: A cripple has no gunnery bonus
  status: printed
  page: 7
  text: Crippling cancels the pilot's gunnery bonuses, though only the full game gives him any.
  terms: [gunnery skill]
  table_only: No pilot has a gunnery bonus in this game.

extra-roll:
  title: Extra damage
  status: interpreted
  page: 7
  text: After each burst that costs a machine DP without downing it, roll one D10 here.
  reason: >-
    Being hit and losing points reads as one event, so we roll once for a burst. A switch rolls for
    every hit. Our copy parts the faces from the results, and we pair them in order.
  terms: [critical hit, additional damage table, special damage]
  figures:
    per_hit: {value: false, label: Roll extra damage for every hit}
  tables:
    table:
      die: 10
      columns:
        result: {options: [nothing, fuel leak, gun, bomb release, engine speed, engine power, struts, pilot]}
      rows: {1-3: nothing, 4: fuel leak, 5: gun, 6: bomb release, 7: engine speed, 8: engine power, 9: struts, 10: pilot}

extra-none:
  title: Only holes
  status: printed
  page: 7
  text: The lowest rolls do nothing beyond the DP already lost.
  terms: [no extra damage]

extra-fuel:
  title: A fuel leak
  status: stand-in
  page: 7
  text: Roll a D6 at once. You have the rest of this turn, and that many more, to fly off your own edge. With two leaks, the earlier deadline holds.
  reason: The D6 of turns is printed. When the count starts is ours, and so is the second leak, which should never buy time.
  terms: [fuel lines, go home, deadline]

extra-fuel-expired:
  title: Dry tanks
  status: stand-in
  page: 7
  text: >-
    Past the deadline you lose {loss} speed in every Speed segment, and can neither speed up nor lay
    a card. When you stall, the machine is lost.
  reason: The loss at a stall is ours. Without it the machine would stall, recover and stall again for ever.
  terms: [out of fuel, glide, missed the deadline]
  figures:
    loss: {value: 4, range: [1, 12], status: printed}

extra-gun:
  title: A gun knocked out
  status: interpreted
  page: 7
  text: One gun is finished for the game, and its dice with it. With none left you cannot fire.
  reason: The result names a single gun, and dice are counted by the gun. A switch takes out the whole group.
  terms: [gun KO, lose a gun]
  figures:
    all_guns: {value: false, label: A gun hit takes out every gun}

extra-bomb-release:
  title: The bomb release
  status: printed
  page: 7
  text: Any bombs are stuck on their racks. These fighters carry none, so you have got away with it.
  ruling: Do not roll again.
  reason: That keeps the odds of the other results as printed.
  terms: [bombs, jettison]

extra-engine-speed:
  title: The engine loses speed
  status: printed
  page: 7
  text: Take {loss} off Max.
  terms: [engine damage, lower top speed]
  figures:
    loss: {value: 1, range: [0, 10]}

extra-engine-power:
  title: The engine loses power
  status: printed
  page: 7
  text: Power drops by {grades}. Then roll to see if the engine fails.
  terms: [engine damage, acceleration]
  figures:
    grades: {value: 1, unit: grade, range: [0, 2]}

extra-engine-lost:
  title: The engine fails
  status: printed
  page: 7
  text: When your only engine loses power, roll a D6. On {fails} or more it stops, and you crash.
  ruling: Both fighters have one engine, and one seat.
  reason: The data gives no count of engines or seats. Both real machines had one of each.
  terms: [engine dies, instant kill]
  figures:
    fails: {value: 5, range: [1, 7]}

extra-struts:
  title: Struts shot through
  status: printed
  page: 7
  text: Manoeuvre drops by {grades}.
  terms: [wing damage, rigging]
  figures:
    grades: {value: 1, unit: grade, range: [0, 3]}

floors:
  title: As bad as it gets
  status: stand-in
  page: 7
  text: Losses add up, but Max stops at Min, and Manoeuvre and Power at Low. An engine at Low can still fail.
  reason: The rules have no grade under Low, and with Max under Min no speed would be safe.
  terms: [below Low, same damage twice, repeated damage]

extra-crew:
  title: The pilot is hit
  status: stand-in
  page: 7
  text: Mark a wound. It does not affect his flying or his shooting.
  reason: In a single-seater it is always the pilot, but no effect is given for one wound. We add none.
  terms: [wounded, crewman hit]

second-wound:
  title: The pilot is killed
  status: printed
  page: 8
  text: A pilot dies when he has {wounds}.
  ruling: His machine is lost with him.
  reason: Nothing is said of the machine, but nobody is left to fly it.
  terms: [wounded twice, dead pilot]
  figures:
    wounds: {value: 2, unit: wound, range: [1, 5]}
