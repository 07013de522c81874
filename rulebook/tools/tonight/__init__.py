"""Tonight's game: one page that takes an umpire from an empty table to the result."""

# The device's texts: the game, what lasts from week to week, and a player's own sheets.
GAME, CLUB, SHEETS = "tonight.game", "tonight.club", "tonight.sheets"
# The scenario that the site's look-up answers for.
SCOPE = "look-up.scope"
# By system, what is kept elsewhere and listed here. No system is loaded to find that it has none.
CAMPAIGNS = {"bismarck": ("kept.bismarck.log.campaign", "kept.bismarck.solitaire.play")}
PAGE, SCREEN_PAGE = "tonight.ipynb", "on-screen.ipynb"
