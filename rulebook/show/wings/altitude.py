"""Climbing and diving, shots between levels, and collisions."""

from collections.abc import Sequence

from airsim import Point, Pose, Referee
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.altitude import Height, climb_rate, has_crashed
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.practice.plan_builder import PlanSoFar, awaiting_card
from airsim.wings.setup.pieces import Piece, plane
from airsim.wings.setup.table import Side, Table
from rulebook.kit.actions import Change, Tap
from rulebook.kit.controls import Choice, Control, Number, RuleSwitch, Switch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import Dropped, Moves
from rulebook.pictures.wings.cards import CardButtons
from rulebook.pictures.wings.close_ups import sky
from rulebook.pictures.wings.heights import (
    DISTANCES,
    LEVELS,
    climb_profile,
    level_and_distance,
    levels_view,
)
from rulebook.show.wings.comparing import any_aircraft
from rulebook.show.wings.firing import verdict

CLIMB_CONTROLS: dict[str, Control] = {
    "plane": Choice(any_aircraft, "Sopwith Camel"),
    "level": Number(1, 14, default=2, label="Starting level", more=True),
    "laden": Switch(label="Carrying bombs", more=True),
    "flat": RuleSwitch(
        rule="wings.basics.flat-climb", figure="in_play", label="One climb rate for all", more=True
    ),
    "cards": Moves(
        "climb;straight;straight;climb;straight;straight;climb;straight",
        most=90,
        cleared_by=("plane",),
    ),
}
LEVELS_CONTROLS: dict[str, Control] = {
    "level": Number(*LEVELS, default=4, label="His level", more=True),
    "distance": Number(*DISTANCES, default=13, unit="cm", label="Your peg to his base", more=True),
    "dragged": Tap(),
}


def climb(
    referee: Referee,
    model: Aircraft,
    heights: Sequence[Height],
    flown: Sequence[Card],
    plan: PlanSoFar,
    *,
    is_laden: bool,
) -> Result:
    """A flight from the side, with the cards that may come next."""
    coming, now = awaiting_card(referee, plan), heights[-1]
    hand = CardButtons(referee, coming.situation, coming.planned)
    rate = climb_rate(referee, model, is_laden=is_laden)
    picture = climb_profile(heights, flown, rate, model.ceiling, is_whole=False)
    facts = {"level": now.level, "counters": now.counters}
    if has_crashed(referee, now):
        return Result(picture, ruling=referee.why[-1], allowed=False, facts=facts)
    if now.level == model.ceiling:
        said = f"Level {now.level} is the {model}'s ceiling."
    else:
        said = f"Level {now.level}, with {now.counters} of the {rate} counters for the next."
    buttons = hand.ahead(f"Turn {coming.turn}, card {len(coming.planned) + 1}")
    return Result(picture, buttons, hand.barred(), ruling=said, facts=facts)


def on_two_levels(referee: Referee, level: int, distance: float) -> tuple[Piece, Piece]:
    """A plane at level 3, and an enemy at `level` whose base starts `distance` ahead."""
    me = plane(referee, Side.ATTACKER, Pose(0, 0), altitude=3)
    return me, plane(referee, Side.DEFENDER, Pose(0, distance + me.length / 2), altitude=level)


def dragged_to(at: Point) -> Change:
    """The level and the distance for a target that is dragged in `shot_between_levels`."""
    if not isinstance(at, Dropped):
        return Change()
    level, distance = level_and_distance(at)
    return Change(level=level, distance=distance)


def shot_between_levels(
    referee: Referee, me: Piece, enemy: Piece, distance: float, shot: Shot
) -> Result:
    """A shot, seen from the side."""
    return Result(
        levels_view(referee, me, enemy, distance),
        ruling=f"Level {enemy.altitude}, {distance:g} cm. {verdict(referee, shot)}",
        allowed=bool(shot.cards),
        facts={"cards": shot.cards},
    )


def collision(referee: Referee, me: Piece, enemy: Piece, draws: Sequence[str]) -> Result:
    """Two planes close together, and whether they meet."""
    picture = sky(me, enemy, size=Table(36, 24))
    return Result(
        picture,
        ruling=referee.why[-1] if referee.why else "Neither base covers a peg, so they miss.",
        allowed=not draws,
        facts={"collide": bool(draws)},
        posed=lambda: picture,
    )


def ask_height(start: Height, plan: Sequence[Card], end: Height) -> Question:
    """Where does a dive leave a plane that has one climb counter?"""
    return Question(
        f"You are at level {start.level} with a climb counter. "
        f"You fly {', '.join(plan)}. Where are you?",
        answer=end,
        mistakes={
            Height(start.level - 1, 1): "wings.basics.dive",
            Height(start.level - 1): "wings.basics.overdive",
            Height(start.level - 2): "wings.basics.overdive",
        },
    )


def ask_cards_between_levels(
    referee: Referee, me: Piece, enemy: Piece, distance: float, shot: Shot
) -> Question:
    """How many cards does a plane on another level draw?"""
    return Question(
        f"You are at level {me.altitude}. He is dead ahead, {distance} cm away, "
        f"at level {enemy.altitude}. How many damage cards does he draw?",
        answer=shot.cards,
        mistakes=dict.fromkeys(range(3), referee.why[-1].rule),
        unit="card",
        revealed=[levels_view(referee, me, enemy, distance)],
    )
