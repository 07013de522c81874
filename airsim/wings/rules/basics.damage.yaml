damage-decks:
  title: The damage decks
  checked_by: [airsim.wings.basics.damage.damage_deck_mistakes]
  status: base-game
  source: boxed
  text: >-
    A hit draws from the damage deck that matches the gun: A for twin guns and B for a single one. C is for
    Archie and collisions, and D for rockets. Each card has points, and some have a symbol for
    special damage too.
  reason: >-
    These are players' counts. Damage deck A is worked out from a club's table of its odds, which
    36 cards fit best, though some say that the box holds 35.
  terms: [A deck, B deck, C deck, D deck, how many cards, boom card, card counts]
  tables:
    A: &deck
      caption: Damage deck A
      heading: Card
      name_pattern: 'explosion|[1-9]?\d( (red jam|green jam|left rudder|right rudder|fire|smoke|engine|crew))?'
      columns: {copies: {range: [0, 60]}}
      rows: {
        0: 9, 1: 5, 2: 2, 3: 3, 4: 2, 5: 1,
        0 red jam: 1, 0 green jam: 1, 2 red jam: 1, 2 green jam: 1,
        1 left rudder: 1, 1 right rudder: 1, 2 left rudder: 1, 2 right rudder: 1,
        2 fire: 1, 3 engine: 1, 3 crew: 1, 5 crew: 1, 4 smoke: 1, explosion: 1,
      }
    B:
      <<: *deck
      caption: Damage deck B
      rows: {
        0: 13, 1: 5, 2: 4, 3: 3, 4: 1,
        0 red jam: 2, 0 green jam: 2, 1 red jam: 1, 1 green jam: 1,
        1 left rudder: 1, 1 right rudder: 1, 2 left rudder: 1, 2 right rudder: 1,
        1 fire: 1, 2 fire: 1, 1 smoke: 1, 2 smoke: 1, 1 crew: 1, 3 crew: 1, 2 engine: 1,
        explosion: 1,
      }
    C:
      <<: *deck
      caption: Damage deck C
      rows: {0: 9, 1: 1, 2: 1, 10: 1, 4 fire: 1, 6 engine: 1, 6 crew: 1, 8 smoke: 1, explosion: 1}
    D:
      <<: *deck
      caption: Damage deck D
      rows: {0: 3, 3 fire: 1, 6 fire: 1, 9 fire: 1, explosion: 2}

enough-decks:
  title: How many damage decks
  status: base-game
  source: boxed
  text: Shuffle in a full pack of each damage deck for every {planes}, or part of that.
  ruling: If a deck still runs out, open another.
  reason: The count is the forums' advice.
  terms: [big game, run out of cards, deck is empty, second deck, many players]
  figures:
    planes: {value: 4, unit: plane, range: [1, 20]}

no-deck:
  title: Playing without a damage deck
  status: stand-in
  source: boxed
  text: >-
    Copy the deck's list onto slips or spare playing cards, and draw from those. Dice are a poor
    swap: everyone sees the damage, and the same explosion can come up again and again.
  reason: The boxed game has no rule for this.
  terms: [lost cards, missing deck, dice instead of cards, proxy]
  table_only: It is advice on making your own cards.

damage-points:
  title: Damage points
  status: base-game
  source: boxed
  text: Keep each damage card face down by your plane, and add up their points. When they reach the damage on its card, it is shot down.
  terms: [hit points, how much damage, health, total]

going-down:
  title: Going down
  status: base-game
  source: boxed
  text: Say so when your plane is lost, and take it off once everyone has fired. Shuffle its damage cards back into their decks.
  reason: Returning the cards is how players recall it; we could not check it.
  terms: [shot down, destroyed, eliminated, killed, reshuffle]

secrets:
  title: What you must announce
  status: base-game
  source: boxed
  text: Announce a jam, smoke, fire or an explosion. Keep your points to yourself, with any hit to the rudder, engine or crew.
  terms: [secret damage, do I tell, hidden, declare, show the card]
