one-per-shot:
  title: One shot a burst
  status: printed
  source: ammunition
  text: Each burst uses one shot, whatever the range.
  terms: [ammo, count shots, twin guns]

fixed-guns:
  title: Fixed guns
  status: printed
  source: ammunition
  text: Guns fixed to fire ahead carry {shots}. When those are gone, they are gone for the game.
  terms: [out of ammo, front guns, how many shots]
  figures:
    shots: {value: 12, unit: shot, range: [1, 99]}

magazine:
  title: Magazine guns
  status: printed
  source: ammunition
  text: A gun with a magazine, as a rear gunner's is, fires {shots} before it needs a fresh one.
  terms: [drum, Lewis gun, rear gun ammo]
  figures:
    shots: {value: 4, unit: shot, range: [1, 99]}

reload:
  title: Changing a magazine
  status: printed
  source: ammunition
  text: Reloading takes {cards}. Meanwhile you may plan no steep card or Immelmann.
  ruling: >-
    It starts by itself in the phase after the last shot. A barred card already planned, or the
    stall that a damaged engine needs, is flown but does not count. Magazines never run out.
  reason: A gun can empty in mid-turn, when the cards are already laid.
  terms: [reload, empty drum, new magazine]
  figures:
    cards: {value: 3, unit: card, range: [1, 9]}
