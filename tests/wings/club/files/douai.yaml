title: Duel over Douai, 26 June 1917
warning: It is one against six, and will not take long.
table: {width: 90, depth: 90}
sides:
  French:
    planes: {type: Nieuport 17, ace: yes}
  German:
    planes: {type: Halberstadt D.III, count: 6}
score:
  - {if: last side flying, to: French, vp: 1}
  - {if: last side flying, to: German, vp: 1}
exits: {vp: 0}
turns: 99
