format:
  title: How to write an order
  status: printed
  text: >-
    Send one line for each plane: the turn, the pilot, the plane, its deck, and then its cards in
    order, with commas between.
  ruling: >-
    Join a zoom card to its straight with a plus sign. If your deck letter is not the roster's, the
    roster wins.
  reason: >-
    The layout has no room for a zoom card. Its own example gives a Camel the A deck, which is the
    letter of its guns, so a wrong letter earns only a warning.
  terms: [order format, what do I send, email, layout, example order]

deadline:
  title: The deadline
  status: printed
  text: >-
    Unless the umpire says otherwise, orders must reach him by {hour}:00 GMT on {first_day} and
    {second_day}.
  ruling: >-
    It is GMT in summer too, and on the stroke is in time. Your last legal order to arrive in time
    is the one flown.
  reason: We take GMT at its word, so a British summer's deadline is an hour later by the clock.
  terms: [when are orders due, late, BST, time zone, change my order]
  figures:
    hour: {value: 18, range: [0, 23]}
    first_day: {value: Wednesday, options: &days [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
    second_day: {value: Sunday, options: *days}

missing:
  title: If you send nothing
  status: amended
  source: notes
  text: >-
    The umpire flies you straight for the whole turn, and if that takes you off the mat you are eliminated. A burning plane
    weaves left, right, left instead, and a damaged engine makes the last card a stall. Your report says so.
  printed: An absent player's plane flies nothing but straights, whatever state it is in.
  reason: Those straights are illegal for a burning plane or a damaged engine, so staying silent would shrug off the damage.
  terms: [no orders, missed the deadline, holiday, absent, default orders]
  figures:
    as_printed: false

incorrect:
  title: If your order is illegal
  status: printed
  source: notes
  text: >-
    A card that a manoeuvre demands is put in for you. Otherwise the umpire asks you for another, or
    rearranges your cards to make them legal.
  ruling: >-
    He asks first. With no answer by the deadline, he rearranges your cards if there is just one
    legal way to. Failing that he changes as few as he can, to straights if possible. You are told
    of each change.
  reason: The umpire may ask or swap, with no word on which. This way he never chooses your tactics.
  terms: [wrong card, illegal move, mistake in my order, compulsory card]

tailing:
  title: Tailing by email
  status: interpreted
  source: notes
  text: When you start a turn on an enemy's tail, the umpire looks at his first card and may rearrange yours in any legal way. He adds none.
  reason: Tailing is not defined, so the boxed game's test is used. Which way is best is left to the umpire.
  terms: [swap cards, on his six, tail]

turn-report:
  title: Turn reports
  status: printed
  source: notes
  text: Your report gives the damage that you took, who dealt it, and any new ace ability.
  ruling: >-
    That report is private. The one that everyone gets has no points, wounds or ammunition in it.
  reason: One report for all would give away wounds, which are secret.
  terms: [what happened, results, private report, public report]
