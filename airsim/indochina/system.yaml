title: Air support in Indochina
sources:
  rules: "“New Rules Continued”, air support for Crossfire in French Indochina"
  boxed: Crossfire, by Arty Conliffe, as players report it
  ours: This book
units: {}
