aircraft:
  title: The aircraft
  checked_by: [airsim.wings.edition_checks.aircraft_mistakes]
  status: base-game
  source: boxed
  text: >-
    A type's card gives its manoeuvre deck, its guns and the damage that downs it. The two kinds of
    letter are unrelated: a Camel flies manoeuvre deck C, and its guns deal from damage deck A. With
    two damage letters, the second is the rear gun's. Climb is counters to a level, so lower is better.
  reason: >-
    The booklet gives only the AEG's figures and the Dr.I's deck. Every other climb and ceiling is a stand-in that may
    be out by one, and the Albatros D.V borrows the D.Va's card. Where we have seen no card, the deck
    may be wrong and the damage out by two. Where your card differs, trust it.
  terms: [plane stats, which deck, hit points, scout, fighter, two-seater, Camel, SPAD, Fokker, Albatros, Nieuport]
  tables:
    types:
      caption: Every aircraft
      heading: Aircraft
      columns:
        side: {options: [Allied, German]}
        built: {}
        crew: {range: [1, 9]}
        deck: {label: Manoeuvre deck}
        guns: {label: Damage deck, options: [A, B, A/A, A/B, B/A, B/B, none/A, none/B]}
        damage: {range: [1, 99]}
        climb: {range: [1, 12], status: stand-in}
        ceiling: {range: [1, 30], status: stand-in}
        front_arc: {unit: degree, options: [usual]}
        rear_arc: {unit: degree, options: [usual, none]}
      rows:
        Sopwith Camel:           [Allied, Britain, 1, C, A, 15, 3, 11, usual, none]
        Sopwith Snipe:           [Allied, Britain, 1, M, A, 16, 2, 14, usual, none]
        Sopwith Triplane:        [Allied, Britain, 1, D, B, 13, 3, 14, usual, none]
        Sopwith Dolphin:         [Allied, Britain, 1, N, A, 16, 3, 13, usual, none]
        Sopwith Pup:             [Allied, Britain, 1, I, B, 12, 3, 12, usual, none]
        SE5a:                    [Allied, Britain, 1, N, A, 16, 3, 14, usual, none]
        Airco DH.2:              [Allied, Britain, 1, P, B, 13, 5, 9, usual, none]
        SPAD VII:                [Allied, France, 1, B, B, 15, 3, 12, usual, none]
        SPAD XIII:               [Allied, France, 1, A, A, 16, 2, 14, usual, none]
        Nieuport 11:             [Allied, France, 1, E, B, 10, 5, 10, usual, none]
        Nieuport 16:             [Allied, France, 1, R, B, 10, 4, 11, usual, none]
        Nieuport 17:             [Allied, France, 1, I, B, 12, 3, 12, usual, none]
        Nieuport 28:             [Allied, France, 1, F, A, 14, 2, 12, usual, none]
        Morane-Saulnier N:       [Allied, France, 1, T, B, 10, 5, 9, usual, none]
        Hanriot HD.1:            [Allied, France, 1, F, B, 14, 3, 14, usual, none]
        Macchi M.5:              [Allied, Italy, 1, I, A, 14, 4, 12, usual, none]
        DH4:                     [Allied, Britain, 2, H, B/B, 15, 4, 12, usual, 146]
        RE8:                     [Allied, Britain, 2, K, B/B, 11, 5, 9, usual, usual]
        Sopwith Strutter:        [Allied, Britain, 2, V, B/B, 14, 5, 10, usual, usual]
        Bristol F.2B:            [Allied, Britain, 2, S, B/B, 16, 3, 12, usual, usual]
        Breguet 14 B2:           [Allied, France, 2, K, B/A, 17, 4, 12, usual, usual]
        Caproni Ca.3:            [Allied, Italy, 4, XD, B/B, 25, 6, 10, usual, usual]
        Fokker Dr.I:             [German, Germany, 1, D, A, 13, 2, 11, usual, none]
        Fokker D.VII:            [German, Germany, 1, L, A, 16, 2, 14, usual, none]
        Fokker E.III:            [German, Germany, 1, P, B, 11, 6, 8, usual, none]
        Fokker E.V:              [German, Germany, 1, F, A, 14, 2, 13, usual, none]
        Albatros D.II:           [German, Germany, 1, V, A, 14, 4, 12, usual, none]
        Albatros D.III:          [German, Germany, 1, J, A, 14, 4, 12, usual, none]
        Albatros D.V:            [German, Germany, 1, B, A, 15, 3, 11, usual, none]
        Albatros D.Va:           [German, Germany, 1, B, A, 15, 3, 11, usual, none]
        Pfalz D.IIIa:            [German, Germany, 1, J, A, 16, 4, 12, usual, none]
        Halberstadt D.III:       [German, Germany, 1, T, B, 13, 5, 9, usual, none]
        Siemens-Schuckert D.III: [German, Germany, 1, O, A, 15, 2, 14, usual, none]
        Aviatik D.I:             [German, Austria-Hungary, 1, Q, A, 13, 3, 14, usual, none]
        Phoenix D.I:             [German, Austria-Hungary, 1, J, A, 16, 4, 13, usual, none]
        UFAG C.I:                [German, Austria-Hungary, 2, H, B/B, 16, 4, 11, usual, 146]
        Roland C.II:             [German, Germany, 2, G, B/B, 15, 5, 9, usual, 240]
        Rumpler C.IV:            [German, Germany, 2, K, B/B, 15, 4, 14, usual, usual]
        Albatros C.III:          [German, Germany, 2, Y, B/B, 14, 6, 8, usual, usual]
        Halberstadt CL.II:       [German, Germany, 2, J, B/B, 15, 4, 11, usual, usual]
        Hannover CL.IIIa:        [German, Germany, 2, J, B/B, 15, 4, 14, usual, usual]
        AEG G.IV:                [German, Germany, 3, AEG, B/B, 24, 5, 10, 180, 180]
        Zeppelin Staaken R.VI:   [German, Germany, 7, XA, B/B, 34, 8, 9, usual, usual]
      row_status: {AEG G.IV: printed}
      cell_status:
        Sopwith Dolphin: &unsure {deck: stand-in, guns: stand-in, damage: stand-in}
        Sopwith Pup: *unsure
        Airco DH.2: *unsure
        SPAD VII: *unsure
        Nieuport 11: *unsure
        Nieuport 16: *unsure
        Nieuport 28: *unsure
        Morane-Saulnier N: *unsure
        Hanriot HD.1: *unsure
        Macchi M.5: *unsure
        Fokker E.III: *unsure
        Fokker E.V: *unsure
        Pfalz D.IIIa: *unsure
        Halberstadt D.III: *unsure
        Siemens-Schuckert D.III: *unsure
        Phoenix D.I: *unsure
        Aviatik D.I: {deck: stand-in, damage: stand-in}
        Albatros D.V: {deck: interpreted, guns: interpreted, damage: interpreted}
        Fokker Dr.I: {deck: printed}
        DH4: {guns: stand-in}
        RE8: &unsure_two_seater {<<: *unsure, rear_arc: stand-in}
        Sopwith Strutter: *unsure_two_seater
        Bristol F.2B: *unsure_two_seater
        Roland C.II: *unsure_two_seater
        Albatros C.III: *unsure_two_seater
        Halberstadt CL.II: *unsure_two_seater
        Hannover CL.IIIa: *unsure_two_seater
        Rumpler C.IV: {rear_arc: stand-in}
        AEG G.IV: {climb: printed, ceiling: printed}
        Caproni Ca.3: &giant {crew: stand-in, front_arc: stand-in, rear_arc: stand-in}
        Zeppelin Staaken R.VI: {<<: *giant, guns: stand-in}
