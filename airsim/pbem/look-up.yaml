synonyms:
  - shoot shot fire
  - burn burnt alight ablaze flames
  - table mat board
  - altitude height level
  - wound injure hurt
  - leave exit flee escape
  - collide collision ram
  - manoeuvre maneuver
  - bullets ammunition ammo
  - email mail pbem
  - pole peg
  - ability skill

phrases:
  on fire: burning
  catch fire: burning
