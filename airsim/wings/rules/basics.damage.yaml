damage-decks:
  title: The damage decks
  status: base-game
  source: boxed
  text: >-
    A hit draws from the deck that matches the gun: A for twin guns and B for a single one. C is for
    Archie and collisions, and D for rockets. Each card has points, and some have a symbol for
    special damage too.
  reason: >-
    These are a fan's counts. That count of deck A runs two cards over the boxed total, so we have
    dropped a plain 1 and a plain 3, which leaves the average about where it was.
  terms: [A deck, B deck, C deck, D deck, how many cards, boom card, card counts]
  tables:
    A: &deck
      caption: Deck A
      heading: Card
      name_pattern: 'explosion|[1-9]?\d( (red jam|green jam|left rudder|right rudder|fire|smoke|engine|crew))?'
      columns: {copies: {range: [0, 60]}}
      row_status: {1: stand-in, 3: stand-in}
      rows: {
        0: 10, 1: 5, 3: 2, 4: 2, 5: 1,
        0 red jam: 1, 0 green jam: 1, 2 red jam: 1, 2 green jam: 1,
        1 left rudder: 1, 1 right rudder: 1, 2 left rudder: 1, 2 right rudder: 1,
        2 fire: 1, 3 engine: 1, 3 crew: 1, 5 crew: 1, 4 smoke: 2, explosion: 1,
      }
    B:
      <<: *deck
      caption: Deck B
      row_status: {}
      rows: {
        0: 13, 1: 5, 2: 4, 3: 3, 4: 1,
        0 red jam: 2, 0 green jam: 2, 1 red jam: 1, 1 green jam: 1,
        1 left rudder: 1, 1 right rudder: 1, 2 left rudder: 1, 2 right rudder: 1,
        1 fire: 1, 2 fire: 1, 1 smoke: 1, 2 smoke: 1, 1 crew: 1, 3 crew: 1, 2 engine: 1,
        explosion: 1,
      }
    C:
      <<: *deck
      caption: Deck C
      row_status: {}
      rows: {0: 9, 1: 1, 2: 1, 10: 1, 4 fire: 1, 6 engine: 1, 6 crew: 1, 8 smoke: 1, explosion: 1}
    D:
      <<: *deck
      caption: Deck D
      row_status: {}
      rows: {0: 3, 3 fire: 1, 6 fire: 1, 9 fire: 1, explosion: 2}
