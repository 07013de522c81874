"""Two planes that may meet."""

from collections.abc import Sequence

from airsim import Pose, Referee
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.hits import chance_of_downing
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Table
from rulebook.kit.result import Note, Result
from rulebook.kit.wording import odds_of
from rulebook.pictures.wings.close_ups import sky
from rulebook.show.pbem.scenes import named_plane

_BIGGLES, _FALKE = Pose(14, 9), Pose(16, 11, 240)


def two_planes(
    referee: Referee, biggles: Pose = _BIGGLES, falke: Pose = _FALKE
) -> tuple[Piece, Piece]:
    """Biggles and Falke, whose base covers his pole unless one is moved."""
    return named_plane(referee, "Biggles", biggles), named_plane(referee, "Falke", falke)


def collision(referee: Referee, planes: Sequence[Piece], decks: Sequence[str]) -> Result:
    """The two planes and, if they draw from any `decks`, the chance that it is fatal."""
    picture, note = sky(*planes, size=Table(36, 24)), None
    if decks:
        risk = chance_of_downing(referee, aircraft(referee.aside(), "Camel"), decks[0], len(decks))
        note = Note(f"The chance that it downs an unhurt Camel is {odds_of(risk)}.")
    return Result(
        picture,
        note,
        ruling=" ".join(map(str, referee.why[:2])) or "Neither base covers a pole, so they miss.",
        allowed=not decks,
        facts={"collide": bool(decks)},
        posed=lambda: picture,
    )
