"""Coming on to the mat, and going over its edge."""

from collections.abc import Sequence
from itertools import product

from airsim import BadInput, Pose, Referee
from airsim.wings.basics.flying import fly
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.table import Side, Table
from rulebook.kit.drawing import RED
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.pbem.mats import mat_map
from rulebook.pictures.wings.close_ups import edge_map
from rulebook.pictures.wings.flights import draw_ghost
from rulebook.pictures.wings.maps import tape_measure
from rulebook.show.pbem.scenes import named_plane, side_by_side

CORNER = Table(50, 30)
SENT = {"orders": "Orders", "leaving": "“Leaving”", "nothing": "Nothing"}

_COMPASS = ("north", "east", "south", "west")


def random_start(mat: Table, placed: Sequence[Piece]) -> Result:
    """Where every plane starts, as a map and as measurements."""
    sides = ([plane.peg for plane in placed if plane.side is side] for side in Side)
    gap = min(one.distance_to(other) for one, other in product(*sides))
    picture = mat_map(mat, placed)
    for plane in placed:
        with picture.step(f"{plane} comes on at level {plane.altitude}", seconds=0.7):
            picture.enter(plane.name)
    return Result(
        picture,
        tape_measure(Layout(mat, tuple(placed))),
        ruling=f"The closest enemies start {gap:.0f} cm apart.",
        facts={"levels": [plane.altitude for plane in placed]},
    )


def flying_out(referee: Referee, pose: Pose) -> tuple[Piece, Piece]:
    """A plane in the `CORNER`, before and after a straight."""
    if CORNER.edge_crossed(pose.point):
        raise BadInput("Start him on the mat.")
    plane = named_plane(referee, "Biggles", pose)
    return plane, fly(referee, plane, manoeuvre(referee, "C", Card.STRAIGHT))


def edge(referee: Referee, plane: Piece, flown: Piece, after: Piece | None) -> Result:
    """A plane, where it has `flown`, and where it is put `after` that, if anywhere."""
    picture = edge_map(CORNER, plane)
    ghost = draw_ghost(picture, after or flown)
    with picture.step("He flies a straight", stays=True):
        picture.arrow([plane.pose.offset(plane.length / 2), flown.peg], RED, dashed=True)
        picture.move(ghost, plane.pose, flown.pose)
    if not after:
        with picture.step("He is eliminated", stays=True):
            picture.leave(ghost)
            picture.cross(flown.peg, RED)
    elif after != flown:
        with picture.step("He is put back"):
            picture.move(ghost, flown.pose, after.pose)
    fled = referee.rule("wings.victory.fled").count("vp")
    rows = [
        ("By accident", "Put back", f"Out, for {fled} VP"),
        ("On purpose", "Eliminated", f"Out, for {fled} VP unless its job is done"),
    ]
    return Result(
        picture,
        side_by_side("Leaving the table", rows),
        ruling="Biggles stays on the mat." if after == flown else referee.why[-1],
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
