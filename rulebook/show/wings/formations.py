"""A flight's formation, and its place at the edge."""

from collections.abc import Iterable, Sequence

from airsim import Pose, Referee
from airsim.wings.setup.formation import Flight, Formation
from airsim.wings.setup.pieces import Layout, Piece, plane
from airsim.wings.setup.table import Side
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.wings.close_ups import sky
from rulebook.pictures.wings.formations import SKY, formation_map, strip_map


def leader_with(referee: Referee, wingmen: Iterable[tuple[float, float]]) -> list[Piece]:
    """A leader flying north, and a wingman on each spot."""
    poses = [Pose(25, 30), *(Pose(*spot) for spot in wingmen)]
    return [plane(referee, Side.ATTACKER, pose, n) for n, pose in enumerate(poses, 1)]


def formation(referee: Referee, planes: Sequence[Piece], strays: Sequence[Piece]) -> Result:
    """A flight, with any strays ringed."""
    return Result(
        formation_map(referee, planes, strays),
        ruling=f"No. {referee.why[-1]}" if strays else "Yes: this is a legal formation.",
        allowed=not strays,
        facts={"strays": [stray.name for stray in strays]},
        posed=lambda: sky(*planes),
    )


def deployment(referee: Referee, flight: Flight, layout: Layout) -> Result:
    """A flight that has just been deployed, over its strip."""
    is_stepped_out = flight.formation is Formation.LINE_ASTERN and len(flight.models) > 1
    return Result(
        strip_map(referee, layout),
        ruling=referee.why[-2 if is_stepped_out else -1],
        facts={"pegs": [piece.peg for piece in layout.pieces]},
    )


def ask_if_in_formation(
    referee: Referee, planes: Sequence[Piece], strays: Sequence[Piece]
) -> Question:
    """May the flight start like this?"""
    return Question.yes_or_no(
        f"{planes[0]} leads. May the flight start like this?",
        sky(*planes, size=SKY),
        answer=not strays,
        rule="wings.formation.start-in-formation",
        revealed=[formation_map(referee, planes, strays)],
    )
