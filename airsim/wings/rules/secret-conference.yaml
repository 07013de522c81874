briefings:
  title: The plot
  status: printed
  page: 8
  text: >-
    Two Allied generals are lunching at the Château d'Amarac, and a spy's pigeon has told the
    Germans. Jagdstaffel 2 attacks, and 54 Squadron defends. Each player reads his own briefing.
  terms: [background, story, chateau, generals, spy]
  table_only: It is read aloud.

forces:
  title: Forces
  status: printed
  page: 9
  text: >-
    The Germans fly {two_seaters} and {scouts}; the British have as many Snipes. The Germans may add
    up to {extra} of either type, so long as two-seaters do not outnumber scouts, and the British
    add a Snipe for each.
  terms: [UFAG, Fokker D.VII, Snipe, extra planes, chateau]
  figures:
    two_seaters: {value: 1, unit: UFAG two-seater, range: [1, 2], label: Two-seaters}
    scouts: {value: 1, unit: Fokker D.VII scout, range: [1, 2]}
    extra: {value: 2, unit: plane, range: [0, 2]}

runs:
  title: Bombs aboard
  status: printed
  page: 8–9
  text: Each two-seater carries {bombs}, and drops one on each run.
  terms: [how many bombs, how many runs, chateau]
  figures:
    bombs: {value: 2, unit: bomb, range: [1, 4]}

bomb-roll:
  title: Roll for each bomb
  status: printed
  page: 10
  text: >-
    After the game, roll a D10 for each bomb dropped on the château. Roll again if a result has
    already come up.
  ruling: >-
    A result is the number on the die, and a 0 is a ten. Keep rolling until it is new. These rolls
    are the only VP for bombs.
  reason: >-
    A repeated result could also mean the same VP. The table is the only award for bombs that this
    scenario prints.
  terms: [CRT, duplicate, same number twice, re-roll, chateau]

bomb-results:
  title: What the bomb did
  status: printed
  page: 10
  text: Look each roll up, and add all the VP together.
  ruling: The award to both sides stands, and the other rolls are still made.
  reason: >-
    It looks like a misprint, but it is the joke. It leaves the margin alone and usually ruins the
    boast.
  terms: [CRT, bombing table, combat results, generals killed, port, soup, chateau]
  tables:
    table:
      die: 10
      columns:
        story: {label: What happens}
        german: {unit: VP}
        british: {unit: VP}
      rows:
        1: [The generals abandon lunch and blaze away from the terrace with his lordship's shotguns., 0, 1]
        2: [The batmen end up wearing their tea and corned beef. The generals have not laughed so much in years., 0, 1]
        3: ["A dud rolls under the table. Sergeant Wallace smothers it, bows, and lobs it into the dovecote: pigeon pie for the sergeants.", 0, 1]
        4: [In at the window and both generals are gone. So is their offensive. Both armies are deeply grateful., 20, 20]
        5: [St Hilbert shelters among the best vintages. His head tomorrow will strain the alliance., 1, 0]
        6: [The waiter jumps. St Hilbert receives the duck in his lap., 1, 0]
        7: [The stable midden goes up and comes down on St Hilbert's Peugeot., 1, 0]
        8: [Lord Gorey's Silver Ghost is now merely a ghost., 2, 0]
        9: [A window comes in and the mulligatawny goes everywhere., 2, 0]
        10: [Lord Gorey is so rattled that he upsets the port., 3, 0]

shotguns:
  title: The generals' shotguns
  status: printed
  page: 10
  text: >-
    If a bomb rolls a {face}, the generals claim every German who was shot down or left burning or
    smoking. Multiply the VP for those planes by {times}.
  ruling: The lesser awards for leaving stay as they are.
  reason: Only those planes are named.
  terms: [double VP, pot shots, terrace, chateau]
  figures:
    face: {value: 1, range: [1, 10], label: The roll}
    times: {value: 2, range: [1, 10], label: Multiply by}

no-bomb-vp:
  title: An undisturbed lunch
  status: printed
  page: 10
  text: If no bomb is dropped on the château, the British get {vp}. Any run that counts cancels this, whatever it rolls.
  terms: [no bombs, failed to bomb, chateau]
  figures:
    vp: {value: 2, unit: VP, label: Award}

german-vp:
  title: German VP for planes
  status: printed
  page: 9
  text: The Germans get {kill} for each Snipe shot down, and {fled} for each that leaves. The British never leave free.
  terms: [British leave the table, chateau]
  figures:
    kill: {value: 2, unit: VP}
    fled: {value: 1, unit: VP}

british-kill-vp:
  title: British VP for kills
  status: printed
  page: 9
  text: The British get {vp} for each German shot down, and the same for one that leaves burning or smoking, by any edge.
  terms: [leaves on fire, smoking exit, chateau]
  figures:
    vp: {value: 2, unit: VP, label: Award}

british-exit-vp:
  title: British VP for Germans who leave
  status: printed
  page: 9
  text: >-
    Any other German who leaves gives the British {vp} if he goes by an edge that is not his own,
    still has a bomb, or is a scout deserting a two-seater.
  ruling: >-
    A plane scores once, however many of these it does. Planes that leave in one phase leave
    together.
  reason: The booklet lists the faults as other ways to earn one award.
  terms: [wrong edge, bombs remaining, escort leaves, chateau]
  figures:
    vp: {value: 1, unit: VP, label: Award}

free-exit:
  title: Germans who go home free
  status: printed
  page: 9
  text: Over the German edge, a two-seater leaves free once it has no bombs, and a scout once no two-seater is left on the table.
  terms: [go home, no VP, chateau]

boast:
  title: The right to boast
  status: printed
  page: 9
  text: >-
    Score more than {times} times your opponent's VP and you may boast. Boast with less than that
    and the whole club may ridicule you.
  ruling: Exactly that multiple earns neither. Any score at all beats nothing by enough.
  reason: An exact multiple falls between the two printed cases.
  terms: [bragging rights, ridicule, double the score]
  figures:
    times: {value: 2, range: [1, 10]}
