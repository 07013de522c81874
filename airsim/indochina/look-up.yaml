synonyms:
  - shoot shot fire
  - plane aeroplane airplane aircraft
  - squad stand base unit
  - flak aa aaa anti-aircraft
  - scatter error deviate drift
  - wood forest trees
  - bunker pillbox hardpoint
  - sight los see
  - die dice
