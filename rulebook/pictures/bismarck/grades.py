"""The victory table, with a score or a spread of scores laid against it."""

from collections import Counter
from collections.abc import Mapping

from airsim import Referee
from airsim.bismarck import victory
from airsim.bismarck.convoy import FIGURES, VALUES, Hull, ship_card
from rulebook.kit.drawing import AMBER, BLUE, FAINT, Drawing, box, tint
from rulebook.kit.result import Note

_TALL = 7


def ladder(referee: Referee, allied: str) -> Drawing:
    """Both sides' grades, with the Allies' one picked out."""
    table = _bands(referee, allied, "Japanese", f"The victory table, with {allied} picked out.")
    mirror = referee.rule("bismarck.victory.japanese-grade")
    for row, name in enumerate(victory.bands(referee), start=1):
        theirs = mirror.look_up("grades", name).word("japanese")
        table.label((62, -row * _TALL), theirs, align="left", bold=name == allied)
    return table


def shares(referee: Referee, spread: Mapping[int, int]) -> dict[str, float]:
    """The share of those campaigns that earned each grade."""
    games = Counter[str]()
    for net, count in spread.items():
        games[victory.grade(referee.aside(), net).allied] += count
    return {name: games[name] / games.total() for name in victory.bands(referee)}


def spread_chart(referee: Referee, spread: Mapping[int, int], allied: str) -> Drawing:
    found = shares(referee, spread)
    alt = ", ".join(f"{name} {share:.0%}" for name, share in found.items())
    table = _bands(referee, allied, "The bot's campaigns", f"The bot's grades: {alt}.")
    for row, share in enumerate(found.values(), start=1):
        y, east = -row * _TALL, 62 + 26 * share / max(found.values())
        table.pieces.area(box(62, y - 2.2, east, y + 2.2), BLUE)
        table.label((east + 1.5, y), f"{share:.0%}", align="left", size=0.9)
    return table


def caveat(referee: Referee) -> Note | None:
    """A warning, unless the club has put in the real ships."""
    aside = referee.aside()
    for hull in Hull:
        ship_card(aside, hull)
        aside.rule(VALUES).look_up("ships", hull.value)
    if FIGURES not in aside.stand_ins and VALUES not in aside.stand_ins:
        return None
    return Note(
        "These ships are stand-ins, so a grade is not comparable with the published game's."
    )


def _bands(referee: Referee, allied: str, heading: str, alt: str) -> Drawing:
    bands = victory.bands(referee)
    table = Drawing(0, -(len(bands) + 0.6) * _TALL, 100, _TALL / 2, alt)
    for x, text in ((2, "Allies"), (32, "Net VP"), (62, heading)):
        table.label((x, 0), text, FAINT, align="left", size=0.9, bold=True)
    above = None
    for row, (name, least) in enumerate(bands.items(), start=1):
        y, is_ours = -row * _TALL, name == allied
        fill = tint(AMBER, 0.35) if is_ours else tint(BLUE, 0.06)
        table.ground.area(box(0, y - 3.2, 100, y + 3.2), fill)
        table.label((2, y), name, align="left", bold=is_ours)
        table.label((32, y), _span(least, above), align="left", bold=is_ours)
        table.alt += f" {name}: {_span(least, above)}."
        above = least
    return table


def _span(least: int | None, above: int | None) -> str:
    if above is None:
        return "any" if least is None else f"{least} or more"
    return f"{above - 1} or less" if least is None else f"{least} to {above - 1}"
