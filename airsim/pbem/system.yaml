title: Wings of War by email
needs: [wings]
sources:  # It has no pages, so each rule is credited by its heading.
  play: PBeM House Rules, “Playing the Game”
  deployment: PBeM House Rules, “Deployment”
  explosion: PBeM House Rules, “Explosion Card”
  manoeuvres: PBeM House Rules, “Manoeuvres”
  collisions: PBeM House Rules, “Collisions”
  shooting: PBeM House Rules, “Shooting”
  ammunition: PBeM House Rules, “Ammunition”
  wounds: PBeM House Rules, “Observer Incapacitated Card”
  blind: PBeM House Rules, “Blind Spots for Rear Gunners”
  smoke: PBeM House Rules, “Smoke Damage”
  fire: PBeM House Rules, “Fire Damage”
  edge: PBeM House Rules, “Board Edge”
  notes: PBeM House Rules, “Please Note”
  medals: PBeM House Rules, “Medals”
  kills: PBeM House Rules, “Kills”
  aces: PBeM House Rules, “Ace Rules”
units:
  ruler: wings.basics.ruler.length
