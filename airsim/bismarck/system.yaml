title: Battle of the Bismarck Sea
sources:
  rules: Battle of the Bismarck Sea, a campaign for Down in Flames
  boxed: Zero! and Corsairs & Hellcats (GMT Games), as players report them
  ours: This book, in place of the boxed games' cards
units: {}
