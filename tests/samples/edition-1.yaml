# Frozen: clubs have files like this one, so it must open unchanged for ever.
format: 1
name: Château Wargamers
rules:
  wings.basics.ruler:
    length: 20 cm
    note: "Ours are home-made: dowel, painted red."
  wings.basics.range:
    short: ¾ ruler
    long: 1 1/2
    short_cards: 3
  wings.basics.card:
    length: 6.5
  wings.train-busting.scrolling:
    as_printed: yes
  wings.common.game-end:
    as_printed: no
    note: >-
      We stop at ten o'clock,
      whatever is still flying.
  wings.cloudy-patrol.density:
    table:
      1: 0
      2 to 4: 3
      5-6: by season
  wings.cloudy-patrol.season:
    table:
      January-March: 5
      April-December: 2
  wings.dawn-patrol.relative-position:
    table:
      1-5: [12, 6, the centre]
      6:
        spotter: 7
  wings.secret-conference.bomb-results:
    table:
      1-9: {story: The soup is spilt., german: 1, british: 0}
      0: [The port is lost., 5, 0]
  wings.basics.damage-decks:
    A:
      explosion: 0  # We play without it.
      3 fire: 2
