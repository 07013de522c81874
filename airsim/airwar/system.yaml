title: "AirWar: 1917"
sources:
  rules: "AirWar: 1917, by David Manley (Wessex Games)"
units: {}
notice: >-
  AirWar: 1917 is by David Manley and belongs to Wessex Games, who give it away as a PDF but ask
  that nobody pass it on in another form without their leave. These chapters use none of its wording
  or artwork, yet they do teach the whole game. Ask Wessex Games before you publish them, or leave
  them out with --only.
