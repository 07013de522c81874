"""Coming on to the mat, and going over its edge."""

from collections.abc import Sequence
from itertools import product

from airsim import Referee
from airsim.wings.basics.flying import fly
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.table import Side, Table
from rulebook.kit.drawing import RED
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.pbem.mats import mat_map
from rulebook.pictures.wings.close_ups import sky
from rulebook.pictures.wings.maps import tape_measure
from rulebook.show.pbem.scenes import named_plane, side_by_side

CORNER = Table(50, 30)
SENT = {"orders": "Orders", "leaving": "“Leaving”", "nothing": "Nothing"}

_COMPASS = ("north", "east", "south", "west")


def random_start(mat: Table, placed: Sequence[Piece]) -> Result:
    """Where every plane starts, as a map and as measurements."""
    sides = ([plane.peg for plane in placed if plane.side is side] for side in Side)
    gap = min(one.distance_to(other) for one, other in product(*sides))
    return Result(
        mat_map(mat, placed),
        tape_measure(Layout(mat, tuple(placed))),
        ruling=f"The closest enemies start {gap:.0f} cm apart.",
        facts={"levels": [plane.altitude for plane in placed]},
    )


def flying_out(referee: Referee, heading: float) -> tuple[Piece, Piece]:
    """A plane by the north edge of the `CORNER`, before and after a straight."""
    plane = named_plane(referee, "Biggles", (25, 24), heading)
    return plane, fly(referee, plane, manoeuvre(referee, "C", Card.STRAIGHT))


def edge(referee: Referee, plane: Piece, after: Piece | None) -> Result:
    """A plane that flew at the edge, where it is put `after` that, if it is still in the game."""
    picture = sky(after or plane, size=CORNER)
    picture.bounds = (*picture.bounds[:3], CORNER.depth + plane.length * 0.7)
    picture.arrow([plane.peg, plane.pose.offset(7)], RED, dashed=True)
    fled = referee.rule("wings.victory.fled").count("vp")
    rows = [
        ("By accident", "Put back", f"Out, for {fled} VP"),
        ("On purpose", "Eliminated", f"Out, for {fled} VP unless its job is done"),
    ]
    return Result(
        picture,
        side_by_side("Leaving the table", rows),
        ruling=referee.why[-1],
        allowed=bool(after),
        facts={"flying": bool(after)},
    )


def ask_if_still_flying(sent: str, after: Piece | None) -> Question:
    """Is a plane over the edge still in the game, given what was `SENT`?"""
    what = {"orders": "an ordinary order", "leaving": "an order to leave", "nothing": "nothing"}
    missed = "pbem.board.deliberate-exit" if sent == "leaving" else "pbem.board.accidental-exit"
    text = f"You sent {what[sent]}, and your plane crosses the edge. Is it still in the game?"
    return Question.yes_or_no(text, answer=after, rule=missed)


def ask_facing(stray: Piece, after: Piece) -> Question:
    """How does a plane that flew straight over an edge face, once it is put back?"""
    left_by, facing = (_COMPASS[int(plane.pose.heading) // 90] for plane in (stray, after))
    return Question(
        f"You stray over the {left_by} edge. Once put back, how do you face?",
        answer=facing,
        mistakes=dict.fromkeys(_COMPASS, "pbem.board.accidental-exit"),
    )
