"""The club's past games, and each player's record."""

import csv
import io
from collections.abc import Iterator, Sequence

from airsim import words
from airsim.frozen import replace
from rulebook.kit.result import Download, Rows
from rulebook.kit.wording import as_cell
from rulebook.tools.tonight.page import Press, StepPage
from rulebook.tools.tonight.records import PastGame, PlayerResult

PART = "past games"

_GAMES_SHOWN = 8
_HEADINGS = ("Game", "Date", "Scenario", "Player", "Side", "VP", "Enemy VP", "Result", "Kills")


def fill(page: StepPage) -> None:
    game, club = page.game, page.club
    latest = ((one.date, one.title, _score(one)) for one in club.past[::-1][:_GAMES_SHOWN])
    page.buttons("", [page.opening("Back")])
    page.views += [
        Rows("The players", ("Player", "Sorties", "Kills", "Wins"), records(club.past)),
        Download("Download them all (CSV)", "past-games.csv", as_csv(club.past)),
        Rows("The latest games", ("Date", "Scenario", "Score"), latest),
    ]
    reopened = replace(game, is_over=False, opened=())
    last = Press(
        "Forget the latest game", (reopened, replace(club, past=club.past[:-1])), wipes=True
    )
    every = Press("Forget them all", (reopened, replace(club, past=())), wipes=True)
    page.buttons("", [last, every], more=True)
    page.ruling = f"This device keeps {words.amount(len(club.past), 'past game')}."
    page.facts["records"] = records(club.past)


def records(past: Sequence[PastGame]) -> list[tuple[str, int, int, int]]:
    """Each player's sorties, kills and wins, with the most wins first. A game is one sortie."""
    flown: dict[str, list[tuple[PastGame, PlayerResult]]] = {}
    for game in past:
        for one in game.players:
            flown.setdefault(one.player, []).append((game, one))
    rows = (
        (name, len(each), sum(p.kills for _, p in each), sum(p.side == g.winner for g, p in each))
        for name, each in flown.items()
    )
    return sorted(rows, key=lambda row: (-row[3], -row[2], row[0]))


def as_csv(past: Sequence[PastGame]) -> bytes:
    """A row for each player in each game, or for each side where nobody was named."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(_HEADINGS)
    for number, game in enumerate(past, 1):
        rows = ((number, *row) for row in _rows(game))
        writer.writerows([as_cell(c) if isinstance(c, str) else c for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents.


def _rows(game: PastGame) -> Iterator[tuple[object, ...]]:
    total = sum(points for _, points in game.points)
    for side, points in game.points:
        result = "draw" if not game.winner else "win" if side == game.winner else "loss"
        for one in [p for p in game.players if p.side == side] or [PlayerResult("", side)]:
            yield game.date, game.title, one.player, side, points, total - points, result, one.kills


def _score(game: PastGame) -> str:
    return words.capitalised(", ".join(f"{side}\u00a0{points}" for side, points in game.points))
