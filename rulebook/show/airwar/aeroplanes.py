"""The two fighters, their pilots and the table."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from airsim import Point, Referee, words
from airsim.airwar.aircraft import Ratings, Side, ratings
from airsim.airwar.planes import Attempt, Plane
from airsim.airwar.table import usual_table
from rulebook.kit.actions import Change, Tap
from rulebook.kit.controls import Control, Number
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Dropped
from rulebook.kit.wording import odds_of
from rulebook.pictures.airwar import moves, rosters, sky

_FURTHEST = 60
SETUP_CONTROLS: dict[str, Control] = {
    "camels": Number(1, 4, default=2),
    "triplanes": Number(1, 4, default=2, label="Dr.1s"),
    **{
        side.lower(): Number(-_FURTHEST, _FURTHEST, 0, label=f"{side}: inches east", more=True)
        for side in Side
    },
    "dragged": Tap(label="Put a flight at"),
}


def comparison(referee: Referee, camel: Plane, triplane: Plane) -> Result:
    """The two side by side, each at its present speed."""
    lead = camel.speed - triplane.speed
    pace = f"{words.amount(abs(lead), 'inch')} a phase {'faster' if lead > 0 else 'slower'}"
    return Result(
        moves.side_by_side(referee, (camel, triplane)),
        rosters.ratings_table((camel, triplane)),
        ruling=f"The {'crippled ' * camel.is_crippled}Camel is {pace if lead else 'just as fast'}.",
        facts={"lead": lead, "crippled": camel.is_crippled},
    )


def skill(attempt: Attempt, chances: Mapping[str, Fraction]) -> Result:
    """One try at a Break, over the pilot's chance at each task."""
    return Result(
        Rows("", ("The pilot", "Chance"), ((task, odds_of(p)) for task, p in chances.items())),
        ruling=f"He tries a Break, and it {'comes off' if attempt.passed else 'fails'}.",
        facts={"passed": attempt.passed},
    )


def shift_after_drag(referee: Referee, dragged: Point) -> Change:
    """A flight goes along its own edge, to the nearest inch. A tap moves the nearer one."""
    table = usual_table(referee)
    nearer = Side.BRITISH if dragged.y < table.depth / 2 else Side.GERMAN
    side = dragged.piece if isinstance(dragged, Dropped) else nearer
    inches = max(-_FURTHEST, min(_FURTHEST, round(dragged.x - table.width / 2)))
    return Change(**{side.lower(): inches})


def deployment(referee: Referee, ours: Sequence[Plane], theirs: Sequence[Plane]) -> Result:
    """Both flights on the usual table."""
    size, apart = usual_table(referee), sky.gap_between(ours, theirs).length
    places = ((plane, f"{plane.pose.x:g} inches") for plane in (*ours, *theirs))
    return Result(
        sky.deployment_map(size, {Side.BRITISH.value: ours, Side.GERMAN.value: theirs}),
        Rows("On your own edge", ("Plane", "From the west edge"), places),
        ruling=f"{len(ours)} against {len(theirs)}, starting {apart:.0f} inches apart.",
        facts={"width": size.width, "depth": size.depth},
    )


def ask_top_speed(referee: Referee, side: Side, rated: Ratings) -> Question:
    """How far does it fly at its Max?"""
    return Question(
        f"How far does a sound {side.flies} fly in one phase, at its Max?",
        answer=rated.max_speed,
        mistakes={
            ratings(referee.aside(), side.enemy).max_speed: "airwar.aeroplanes.ratings",
            rated.max_speed / 2: "airwar.movement.scale",
            rated.max_speed * 2: "airwar.movement.scale",
        },
        unit="inch",
    )


def ask_if_lost(gone: Plane, is_homeward: bool) -> Question:
    """Does a Camel that has left the table count as lost?"""
    return Question.yes_or_no(
        f"A Camel {'that is leaking fuel' if gone.fuel else 'with sound tanks'} flies off "
        f"{'its own' if is_homeward else 'the enemy'} edge. Does it count as lost?",
        answer=gone.is_lost,
        rule="airwar.aeroplanes.leaving",
    )
