aircraft:
  title: The aircraft
  status: base-game
  source: boxed
  text: >-
    A type's card gives its manoeuvre deck, its guns and the damage that downs it. The two kinds of
    letter are unrelated: a Camel flies manoeuvre deck C, and its guns deal from damage deck A. With
    two damage letters, the second is the rear gun's. Climb is counters to a level, so lower is better.
  reason: >-
    The booklet gives only the AEG's figures and the Dr.I's deck. Every other climb and ceiling is a stand-in that may
    be out by one, and the Albatros D.V borrows the D.Va's card. Where your card differs, trust it.
  terms: [plane stats, which deck, hit points, scout, fighter, two-seater, Camel, SPAD, Fokker, Albatros, Nieuport]
  tables:
    types:
      caption: Every aircraft
      heading: Aircraft
      columns:
        side: {options: [Allied, German]}
        built: {}
        crew: {range: [1, 3]}
        deck: {label: Manoeuvre deck}
        guns: {label: Damage deck, options: [A, B, A/A, A/B, B/A, B/B, none/A, none/B]}
        damage: {range: [1, 99]}
        climb: {range: [1, 12], status: stand-in}
        ceiling: {range: [1, 30], status: stand-in}
        front_arc: {unit: degree, options: [usual]}
        rear_arc: {unit: degree, options: [usual, none]}
      rows:
        Sopwith Camel:    [Allied, Britain, 1, C, A, 15, 3, 11, usual, none]
        Sopwith Snipe:    [Allied, Britain, 1, M, A, 16, 2, 14, usual, none]
        Sopwith Triplane: [Allied, Britain, 1, D, B, 11, 3, 14, usual, none]
        SE5a:             [Allied, Britain, 1, N, A, 16, 3, 14, usual, none]
        SPAD XIII:        [Allied, France, 1, A, A, 16, 2, 14, usual, none]
        Nieuport 11:      [Allied, France, 1, E, B, 10, 5, 10, usual, none]
        Nieuport 16:      [Allied, France, 1, R, B, 10, 4, 11, usual, none]
        Nieuport 17:      [Allied, France, 1, I, B, 12, 3, 12, usual, none]
        Hanriot HD.1:     [Allied, France, 1, F, B, 14, 3, 14, usual, none]
        DH4:              [Allied, Britain, 2, H, B/B, 15, 4, 12, usual, usual]
        RE8:              [Allied, Britain, 2, K, B/B, 11, 5, 9, usual, usual]
        Breguet 14 B2:    [Allied, France, 2, K, B/A, 17, 4, 12, usual, usual]
        Fokker Dr.I:      [German, Germany, 1, D, A, 11, 2, 11, usual, none]
        Fokker D.VII:     [German, Germany, 1, L, A, 16, 2, 14, usual, none]
        Albatros D.III:   [German, Germany, 1, J, A, 14, 4, 12, usual, none]
        Albatros D.V:     [German, Germany, 1, B, A, 15, 3, 11, usual, none]
        Albatros D.Va:    [German, Germany, 1, B, A, 15, 3, 11, usual, none]
        Pfalz D.IIIa:     [German, Germany, 1, J, A, 16, 4, 12, usual, none]
        UFAG C.I:         [German, Austria-Hungary, 2, H, B/B, 16, 4, 11, usual, usual]
        Roland C.II:      [German, Germany, 2, G, B/B, 15, 5, 9, usual, 240]
        Rumpler C.IV:     [German, Germany, 2, K, B/B, 15, 4, 14, usual, usual]
        AEG G.IV:         [German, Germany, 3, AEG, B/B, 24, 5, 10, 180, 180]
      row_status: {AEG G.IV: printed}
      cell_status:
        Nieuport 11: &unsure {deck: stand-in, guns: stand-in, damage: stand-in}
        Nieuport 16: *unsure
        Hanriot HD.1: *unsure
        Pfalz D.IIIa: *unsure
        Albatros D.V: {deck: interpreted, guns: interpreted, damage: interpreted}
        Fokker Dr.I: {deck: printed}
        DH4: {guns: stand-in, damage: stand-in, rear_arc: stand-in}
        RE8: {<<: *unsure, rear_arc: stand-in}
        UFAG C.I: {<<: *unsure, rear_arc: stand-in}
        Roland C.II: {<<: *unsure, rear_arc: stand-in}
        Rumpler C.IV: {rear_arc: stand-in}
        AEG G.IV: {climb: printed, ceiling: printed}
