format: 1
title: The Zeppelin sheds
pitch: Each side has somewhere to be.
table: {width: 100, depth: 135 cm}
play_with: [altitude, aim]
aircraft:
  Long-range DH4: {like: DH4, damage: 17, guns: B/A}
sides:
  Allied:
    briefing: Burn a shed before the airship is walked out.
    start: {edge: own, within: 1 ruler, height: 2}
    planes:
      - {type: Long-range DH4, bombs: 2}
      - {type: Sopwith Camel, novice: yes}
      - {type: Fokker D.VII, start: {at: [20, 30], facing: 45, secret: yes, turn: 2}}
  German:
    start: {corner: secret, turn: 3, height: 3}
    planes:
      - {type: Fokker Dr.I, ace: yes, skills: [marksman, mechanic]}
      - {type: Rumpler C.IV, carries: observing, start: {edge: any}}
ground:
  shed: {kind: target, side: German, from_edge: 40 cm}
  gasworks: {kind: target, side: German, placed: by die}
  guns: {kind: machine gun, side: German, count: 2, near: shed, within: 1 ruler}
  archie: {kind: AA gun, side: Allied, at: [80, 20]}
  camp: {kind: target, side: Allied, placed: by player}
  sausage: {kind: balloon, side: Allied, at: [15, 15]}
  coast: {kind: zone, side: German, from_edge: 15 cm}
objectives:
  - {do: bomb, target: [shed, gasworks], card: any, heights: [1, 2], secret: yes}
  - {do: reach, target: coast, leave_by: enemy}
score:
  - {for_each: bomb, to: Allied, vp: 3, further: 1}
  - {if_no: bomb, to: German, vp: 2}
  - {for_each: return, to: Allied, vp: 1}
  - {if: report, target: camp, to: German, vp: 4}
  - {if: balloon destroyed, to: Allied, vp: -2}
  - {for_each: target neutralised, target: guns, to: Allied, vp: 1}
exits:
  - {how: destroyed, type: Long-range DH4, vp: 5}
  - {how: leaves, if: bombs aboard, to: own side, vp: -1, reason: with its bombs}
turns: 15
ends: {lost: 2, side: German}
rules:
  weather:
    text: Roll for the weather before you set up.
    table: {1-4: clear, 5-6: cloudy}
    roll: at set-up
