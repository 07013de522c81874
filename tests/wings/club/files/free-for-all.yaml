title: Multi-player Dawn Patrol
table: {width: 90, depth: 135}
sides:
  Allied:
    start: {edge: by lot, turn: by lot, height: 2}
    planes: [Sopwith Camel, SPAD XIII, SE5a]
  German:
    start: {edge: by lot, turn: by lot, height: 2}
    planes: [Fokker Dr.I, Albatros D.Va, Fokker D.VII]
ground:
  Cloud: {kind: cloud, count: 2, placed: by die}
score:
  - {if: last side flying, to: Allied, vp: 1}
  - {if: last side flying, to: German, vp: 1}
exits: {vp: 0}
rules:
  coming on: A plane's first card on the table is a plain straight.
