title: Photograph the tunnel
table: {width: 68, depth: 98}
sides:
  Allies:
    planes:
      - {type: Breguet 14 B2, carries: camera}
      - SPAD XIII
      - Sopwith Camel
  Central Powers:
    planes: [{type: Fokker Dr.I, count: 2}, Aviatik D.I, Fokker D.VII]
ground:
  tunnel: {kind: target, side: Central Powers, from_edge: 30 cm}
objectives:
  - {do: photograph, target: tunnel, side: Allies, card: stall}
score:
  - {if: good picture, to: Allies, vp: 4}
  - {if_no: good picture, to: Central Powers, vp: 2}
