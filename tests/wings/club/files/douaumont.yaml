title: 22 May 1916
pitch: Two Nieuports go for the balloon that watches Fort Douaumont.
table: {width: 90, depth: 120}
aircraft:
  Roland with no front gun: {like: Roland C.II, guns: none/B}
sides:
  French:
    start: {corner: any}
    planes:
      - {type: Nieuport 17, carries: rockets}
      - {type: Nieuport 11, carries: incendiaries}
  German:
    start: {corner: secret, turn: 3}
    planes: [Roland with no front gun, Nieuport 17]
ground:
  Fort Douaumont: {kind: trench, side: German, at: [45, 60]}
  Machine gun: {kind: machine gun, side: German, at: [45, 69.8]}
  West gun: {kind: AA gun, side: German, at: [25.4, 79.6]}
  East gun: {kind: AA gun, side: German, at: [64.6, 79.6]}
  French line: {kind: trench, side: French, at: [45, 50.2]}
  Balloon: {kind: balloon, side: German, from_edge: ½ ruler}
score:
  - {if: balloon destroyed, to: French, vp: 10}
  # Our own guess at the lesser result.
  - {if: landing alight, to: French, vp: 6}
ends: {lost: all, side: French}
