title: The Twenty Minuters
table: {width: 90, depth: 120}
sides:
  British:
    planes:
      - {type: SE5a, ace: yes, skills: marksman}
      - {type: Sopwith Camel, novice: yes}
  German:
    planes: {type: Albatros C.III, count: 2}
ground:
  the lines: {kind: zone, side: British, from_edge: 1 ruler}
score:
  - {for_each: return, target: the lines, to: German, vp: 1}
rules:
  solo play:
    text: With nobody to fly the Germans, roll for each of their cards.
    table: {1: left, 2-5: straight, 6: right}
