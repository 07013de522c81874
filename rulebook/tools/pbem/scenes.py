"""Small set pieces for the chapters."""

from collections.abc import Iterable, Sequence

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.pbem.plane_status import Slip
from airsim.pbem.plots import Plot, cards_of
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.altitude import Height, climb_rate
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.setup import pieces
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import Drawing
from rulebook.kit.result import Rows
from rulebook.pictures.wings.heights import climb_profile


def plane(
    referee: Referee, name: str, at: tuple[float, float], heading: float, level: int = 3
) -> Piece:
    """Biggles is ours, and anybody else an enemy."""
    side = Side.ATTACKER if name == "Biggles" else Side.DEFENDER
    return replace(pieces.plane(referee, side, Pose(*at, heading)), name=name, altitude=level)


def cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.from_name, text.split()))


def side_view(referee: Referee, slip: Slip, plot: Plot) -> Drawing:
    rate = climb_rate(referee, slip.model)
    flown = cards_of(plot)
    return climb_profile(slip.heights(referee, plot), flown, rate, slip.model.ceiling, len(flown))


def side_by_side(title: str, rows: Iterable[Sequence[object]]) -> Rows:
    """These rules against the boxed game and its scenarios. Play one or the other."""
    return Rows(title, ("", "By email", "In the scenarios"), rows)


def sinking(referee: Referee, model: Aircraft, heights: Sequence[Height]) -> Drawing:
    """From the side, a turn at a time."""
    turns = [f"turn {number}" for number in range(1, len(heights))]
    return climb_profile(heights, turns, climb_rate(referee, model), model.ceiling, len(turns))
