"""A game's result, as a card to pass round."""

import textwrap
from collections.abc import Sequence

from rulebook.kit.drawing import BLUE, FAINT, INK, PAPER, RED, Drawing, box

_WIDTH, _MARGIN, _LINE = 100, 6, 4.6
# As many as fit across the card: of the title, and of the story.
_TITLE_LETTERS, _LETTERS = 26, 52
_SIDE_LETTERS = 22

Team = tuple[str, int, Sequence[str]]


def result_card(
    title: str,
    date: str,
    verdict: str,
    teams: Sequence[Team],
    story: Sequence[str],
    colours: Sequence[str] = (RED, BLUE),
) -> Drawing:
    """Each team is a side's name, its points and a line for each player."""
    titles = textwrap.wrap(title, _TITLE_LETTERS)
    verdicts = textwrap.wrap(verdict, _TITLE_LETTERS + 4)
    lines = [line for told in story for line in textwrap.wrap(told, _LETTERS)]
    banner = 11 + 7 * len(titles)
    scores = banner + 7 * len(verdicts) + 11
    tale = scores + 20 + _LINE * max(len(players) for *_, players in teams)
    totals = ", ".join(f"{name} {points}" for name, points, _ in teams)
    alt = " ".join((f"{title}, {date}. {verdict}: {totals}.", *story))
    card = Drawing(0, -tale - _LINE * len(lines) - _MARGIN - 1, _WIDTH, 0, alt)
    middle = _WIDTH / 2
    card.ground.area(box(*card.bounds), PAPER)
    card.ground.area(box(0, -banner, _WIDTH, 0), INK)
    for n, line in enumerate(titles):
        card.label((middle, -7 - 7 * n), line, PAPER, size=1.7, bold=True)
    card.label((middle, 4.5 - banner), date, "#d9cfae", size=0.95)
    for n, line in enumerate(verdicts):
        card.label((middle, -banner - 7 - 7 * n), line, size=1.5, bold=True)
    for n, (name, points, players) in enumerate(teams):
        x, colour = _WIDTH * (n + 0.5) / len(teams), colours[n]
        card.pieces.disc((x, -scores - 2), 7, colour, sides=48)
        card.label((x, -scores - 2), str(points), "#ffffff", size=2.2, bold=True)
        short = textwrap.shorten(name, _SIDE_LETTERS, placeholder="…")
        card.label((x, -scores - 12.5), short, colour, size=1.15, bold=True)
        for row, player in enumerate(players):
            card.label((x, -scores - 17.5 - _LINE * row), player, size=0.9)
    if lines:
        card.ground.line([(_MARGIN, 1 - tale), (_WIDTH - _MARGIN, 1 - tale)], FAINT)
    for row, line in enumerate(lines):
        card.label((_MARGIN, -tale - 4 - _LINE * row), line, size=0.95, align="left")
    return card
