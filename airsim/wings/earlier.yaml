# What each printing had, where the next one corrected it. A game plays on under the printing that
# it began in. Each entry is laid over the next printing's rule, and a name alone was not there.
1:
  basics.aircraft:
    tables:
      types:
        rows:
          Sopwith Triplane: [Allied, Britain, 1, D, B, 11, 3, 14, usual, none]
          DH4: [Allied, Britain, 2, H, B/B, 15, 4, 12, usual, usual]
          Fokker Dr.I: [German, Germany, 1, D, A, 11, 2, 11, usual, none]
          UFAG C.I: [German, Austria-Hungary, 2, H, B/B, 16, 4, 11, usual, usual]
          Sopwith Dolphin:
          Sopwith Pup:
          Airco DH.2:
          SPAD VII:
          Nieuport 28:
          Morane-Saulnier N:
          Macchi M.5:
          Sopwith Strutter:
          Bristol F.2B:
          Caproni Ca.3:
          Fokker E.III:
          Fokker E.V:
          Albatros D.II:
          Halberstadt D.III:
          Siemens-Schuckert D.III:
          Aviatik D.I:
          Phoenix D.I:
          Albatros C.III:
          Halberstadt CL.II:
          Hannover CL.IIIa:
          Zeppelin Staaken R.VI:
  basics.damage-decks:
    tables:
      A:
        rows: {0: 10, 2: null, 3: 2, 4 smoke: 2}
  basics.decks:
    tables:
      decks:
        rows:
          W: [average, "1 Immelmann, 2 slip-left, 2 slip-right"]
          X: [average, "1 Immelmann, 2 slip-left, 2 slip-right"]
  long-recon.vp:
    status: amended
    text: >-
      The attacker gets {attacker} if the two-seater observes the objective, then leaves by its own
      edge with the observer alive, however badly wounded. If not, the defender gets {defender}.
    figures: {as_printed: {value: false}}
  photo-recon.vp:
    status: amended
    text: >-
      The attacker gets {attacker} for bringing home a good picture, however many came out. If he
      does not, the defender gets {defender}.
    figures: {as_printed: {value: false}}
  strafing.target-type:
    status: amended
    text: >-
      After each card, roll a D6 for every face-down target that has an attacker's base within
      {reach} of its centre. A trench or gun may fire in that same phase; a supply column never fires.
    figures: {as_printed: {value: false}}
