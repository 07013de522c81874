title: Dawn Patrol
pitch: Four early scouts meet head on.
table: {width: 90, depth: 90}
sides:
  Central Powers:
    start: {edge: own, within: ½ ruler}
    planes: [Fokker E.III, Halberstadt D.III]
  Entente:
    start: {edge: own, within: ½ ruler}
    planes: [Airco DH.2, Morane-Saulnier N]
exits:
  - {how: destroyed, vp: 2}
  - {how: leaves, vp: 1}
  # Our own guess at what costs a point.
  - {how: other edge, to: own side, vp: -1}
