forces:
  title: Forces for the AEG raid
  status: printed
  page: 11
  text: The Germans attack with an AEG G.IV and {escorts}, against {defenders}. The attacker may give each side up to {extra} more.
  terms: [how many planes, escort, heavy bomber, scenario 2B]
  figures:
    escorts: {value: 1, unit: scout, range: [0, 3]}
    defenders: {value: 2, unit: scout, range: [1, 4]}
    extra: {value: 1, unit: scout, range: [0, 2]}

scout-pairings:
  title: Which scouts fly
  checked_by: [airsim.wings.edition_checks.aircraft_mistakes]
  status: printed
  page: 11
  text: Pick one pairing for all the scouts in the game.
  terms: [which fighters, Snipe, Camel, SPAD, Albatros, Fokker, scenario 2B]
  tables:
    pairings:
      heading: Defenders
      columns:
        escort: {}
      rows:
        Sopwith Snipe: [Fokker D.VII]
        Sopwith Camel: [Albatros D.V]
        SPAD XIII: [Albatros D.V]

runs:
  title: The AEG's bomb runs, in scenario 2B
  status: interpreted
  page: 11, 15
  text: >-
    The AEG has {runs}, with one bomb on each and no roll to hit. Unlike a two-seater, it may bomb
    while an engine is smoking or burning, and its rear gun may fire meanwhile.
  reason: >-
    The other raids ban both, but this one leaves the bans out and the AEG has its own list of
    limits. A club that thinks it an oversight can switch on the strict reading.
  terms: [smoking engine, burning engine, how many bombs, bomb run, scenario 2B]
  figures:
    runs: {value: 3, unit: run, range: [1, 9], status: printed}
    strict: {value: false, label: Hold it to a two-seater's limits}

kill-vp:
  title: VP for planes in the AEG raid
  status: printed
  page: 11
  text: A scout shot down is worth {scout}, and the AEG {aeg}.
  terms: [AEG shot down, points for the bomber, scenario 2B]
  figures:
    scout: {value: 2, unit: VP, label: For a scout}
    aeg: {value: 4, unit: VP, label: For the AEG}

bomb-vp:
  title: VP for the AEG's bombs
  status: printed
  page: 11
  text: The attacker scores {bomb} for each bomb on the target. If there is none, the defender scores {unbombed}.
  terms: [points for bombing, failed to bomb, target untouched, scenario 2B]
  figures:
    bomb: {value: 2, unit: VP, label: For each bomb}
    unbombed: {value: 4, unit: VP, label: For an unbombed target}
