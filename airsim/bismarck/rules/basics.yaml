deck:
  title: The Action Cards
  checked_by: [airsim.bismarck.cards.deck_mistakes]
  status: stand-in
  source: ours
  text: >-
    One deck does the work of dice. Red cards fire: they are In My Sights (IMS) and Out of the Sun
    (OotS), and the second of their two figures is the hits that they deal. Blue cards answer, and
    white ones manoeuvre. Here the deck is shuffled afresh for each attack.
  reason: >-
    The campaign does not list the deck. We have made one of the right size from the cards that
    players name. Count your own into an edition, or have the page ask which card you drew.
  terms: [cards, border colour, red blue white, fuel tank]
  tables:
    cards:
      caption: The deck
      heading: Card
      name_pattern: '(IMS|OotS) [\w/ ]+|Maneuvering|Half Loop|Scissors|Vertical Roll|Tight Turn|Barrel Roll|Ace Pilot|Full Throttle|Clouds'
      columns:
        copies: {range: [0, 60]}
        border: {options: [red, blue, white]}
        hits: {range: [0, 30]}
      rows:
        IMS 1/1: [10, red, 1]
        IMS 1/2: [5, red, 2]
        IMS 2/2: [5, red, 2]
        IMS 3/3: [3, red, 3]
        IMS fuel tank: [1, red, 30]
        OotS 1/2: [1, red, 2]
        OotS 2/3: [2, red, 3]
        OotS 3/4: [1, red, 4]
        Maneuvering: [14, white, 0]
        Half Loop: [4, white, 0]
        Scissors: [5, white, 0]
        Vertical Roll: [3, white, 0]
        Tight Turn: [12, blue, 0]
        Barrel Roll: [11, blue, 0]
        Ace Pilot: [3, blue, 0]

responses:
  title: Which card answers which
  status: stand-in
  source: ours
  text: >-
    A bomber cancels a fighter's card with a Spoiled Attack. A fighter dodges a bomber's return fire
    with a card that suits it.
  reason: >-
    The example of play uses a Half Loop as a Spoiled Attack, and leaves a Tight Turn unplayed
    against a gunner. The other rows are our guess at the boxed cards.
  terms: [cancel, dodge, respond, spoil]
  tables:
    cards:
      heading: Card
      columns:
        spoils: {label: Spoiled Attack}
        ims: {label: Dodges an IMS}
        oots: {label: Dodges an OotS}
      row_status: {Half Loop: interpreted, Tight Turn: interpreted}
      rows:
        Half Loop: [true, false, false]
        Tight Turn: [false, false, false]
        Barrel Roll: [false, true, false]
        Vertical Roll: [false, true, true]
        Ace Pilot: [false, true, true]

elements:
  title: Leaders, Wingmen and altitude
  status: base-game
  source: boxed
  text: >-
    Fighters fly in elements of a Leader and a Wingman, and bombers in formations. The sky has five
    levels, from Very Low to Very High. Aircraft fight only those on their own level.
  terms: [L/W, pair, bands]
  table_only: It names the pieces. The rules that use them are cited instead.

damage:
  title: Damaged and Destroyed
  status: base-game
  source: boxed
  text: >-
    Hits add up. At its first limit an aircraft turns to its weaker Damaged side, and at its second
    it is Destroyed.
  ruling: A Damaged bomber bombs with {fewer} fewer.
  reason: How much weaker a Damaged bomber is, is on the back of its card, which we have not seen.
  terms: [flip, shot down, hits]
  figures:
    fewer: {value: 1, unit: card, range: [0, 6], status: stand-in, label: Bomb Rating lost}

fighters:
  title: The fighters' ratings
  status: stand-in
  source: ours
  text: These are the hits that make each Japanese fighter Damaged and Destroyed, and the cards in its mini-hand.
  reason: >-
    The ratings are on the boxed cards. Players report the A6M2's last limit, and the example of play
    shows the A6M3's hand. We made up the rest.
  terms: [Zero, Zeke, Oscar, stats]
  tables:
    ratings:
      heading: Fighter
      name_pattern: A6M2|A6M3|Ki-43
      columns:
        damaged: {range: [1, 30]}
        destroyed: {range: [1, 30]}
        hand: {range: [0, 8], label: Mini-hand}
      cell_status: {A6M2: {destroyed: base-game}, A6M3: {hand: interpreted}}
      rows: {A6M2: [3, 4, 4], A6M3: [3, 4, 4], Ki-43: [2, 3, 3]}

bombers:
  title: The strike aircraft's ratings
  checked_by: [airsim.bismarck.cards.deck_mistakes]
  status: stand-in
  source: ours
  text: Each has its limits for damage, its cards for defence, and its cards for attacking a ship.
  reason: >-
    The ratings are on the boxed cards. The example of play shows only that a B-17F defends alone with
    two cards, and out-bombs a B-17E.
  terms: [B-17, B-25, A-20, Beaufighter, stats, turret rating]
  tables:
    defence:
      caption: In defence
      heading: Aircraft
      name_pattern: &strike B-17E|B-17F|B-25D|B-25C-1|A-20A|Beaufighter
      columns:
        damaged: {range: [1, 30]}
        destroyed: {range: [1, 30]}
        turret: {range: [0, 6]}
        support: {range: [0, 6]}
      cell_status: {B-17F: {turret: interpreted}}
      rows:
        B-17E: [8, 13, 2, 2]
        B-17F: [8, 13, 2, 2]
        B-25D: [6, 10, 2, 1]
        B-25C-1: [6, 10, 1, 1]
        A-20A: [5, 8, 1, 0]
        Beaufighter: [5, 8, 1, 0]
    attack:
      caption: Cards against a ship
      heading: Aircraft
      name_pattern: *strike
      columns:
        low: {range: [0, 10], label: Bombs from Low}
        very_low: {range: [0, 10], label: From Very Low}
        strafing: {range: [0, 10]}
      rows:
        B-17E: [3, 3, 0]
        B-17F: [4, 4, 0]
        B-25D: [3, 6, 0]
        B-25C-1: [2, 4, 2]
        A-20A: [1, 2, 2]
        Beaufighter: [0, 0, 3]

bombing:
  title: Bombing and strafing
  checked_by: [airsim.bismarck.cards.deck_mistakes]
  status: stand-in
  source: ours
  text: >-
    An attacker strafes, if it can, then takes Target Flak, and then bombs. For each attack it turns
    as many cards as its rating. Every card is marked Miss, Hit, Direct or Vital, and the ship takes
    the damage for each.
  reason: >-
    The campaign names the four results. How common they are, and what each does, is on the boxed cards.
    In the solitaire game the Beaufighters go in first, and then the bombers as they are listed.
  terms: [Bomb Rating, skip bombing, bomb results]
  tables:
    marks:
      heading: Result
      name_pattern: Miss|Hit|Direct|Vital
      columns:
        copies: {range: [0, 110], label: Cards}
        damage: {range: [0, 20]}
      rows: {Miss: [48, 0], Hit: [20, 1], Direct: [9, 2], Vital: [3, 4]}

flak:
  title: Drawing for flak
  status: stand-in
  source: ours
  text: >-
    Turn as many cards as the flak's rating, and take the hits on any red ones. Area Flak fires in
    the Ingress and Egress turns. Target Flak fires at each attacker, with {very_low} more at Very
    Low, and a Spoiled Attack among its cards wastes the bombs.
  reason: Players report the rating as a number of cards, and when each kind fires. How the cards are read is our guess.
  terms: [anti-aircraft fire, how does flak work]
  figures:
    very_low: {value: 1, unit: card, range: [0, 4], label: More at Very Low}
