"""Small set pieces that the chapters share."""

from collections.abc import Iterable, Sequence

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.setup import pieces
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side
from rulebook.kit.result import Rows


def named_plane(referee: Referee, name: str, pose: Pose, level: int = 3) -> Piece:
    """Biggles is ours, and anybody else an enemy."""
    side = Side.ATTACKER if name == "Biggles" else Side.DEFENDER
    return replace(pieces.plane(referee, side, pose), name=name, altitude=level)


def cards_in(text: str) -> tuple[Card, ...]:
    """The cards of "stall dive straight"."""
    return tuple(map(Card.from_name, text.split()))


def side_by_side(title: str, rows: Iterable[Sequence[object]]) -> Rows:
    """These rules against the boxed game and its scenarios. Play one or the other."""
    return Rows(title, ("", "By email", "In the scenarios"), rows)
