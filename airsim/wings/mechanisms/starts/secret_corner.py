"""Defenders who come on late, at corners that they have picked in secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.game.options import Option, labelled
from airsim.referee import Referee
from airsim.wings.game.moving import Enter
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, TurnOrder, Umpire
from airsim.wings.mechanisms.balloons import defence
from airsim.wings.mechanisms.balloons.defence import Corner
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.mechanisms.starts.arriving import Arrive, due, waiting
from airsim.wings.scenarios.schema import BookletStart
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.set_up import Secret, SetUp, Waiting
from airsim.wings.setup.table import Side

SECRET_CORNER, CORNERS = BookletStart.BALLOON_BUSTING.way, "corners"
_RULE, _AND = "wings.balloon-busting.defender-entry", " and "
_CHOICES = {"any": "Choose for me", "left": "Left", "right": "Right", "both": "Left, then right"}


@dataclass(frozen=True)
class PickCorners(Question):
    saved_as = "PickCorners"

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        planes = sum(plane.side is Side.DEFENDER for plane in sky.planes)
        choices = (
            Choice(_AND.join(corners), words.capitalised(_compass(corners)))
            for corners in combinations_with_replacement(Corner, planes)
        )
        text = f"Pick in secret where your flight comes on as turn {_turn(umpire)} ends."
        return Prompt(text, OneOf(tuple(choices)), CORNERS, is_secret=True)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        corners, turn = [Corner(word) for word in action.split(_AND)], _turn(umpire)
        with umpire.about("", *sky.seats_of(Side.DEFENDER)):
            entries = defence.enter(umpire, sky.table, corners)
        for entry, corner in zip(entries, corners, strict=True):
            how = f"to come on at {_compass([corner])} as turn {turn} ends."
            sky = due(umpire, sky, [entry], turn + 1, how)
        return sky


class SecretCorner(Mechanism):
    words = (SECRET_CORNER,)
    saves = (PickCorners,)

    def set_up_options(self, referee: Referee) -> dict[str, Option]:
        corners = replace(labelled(CORNERS, "The defenders' corners", _CHOICES), more=True)
        return super().set_up_options(referee) | {CORNERS: corners}

    def start(self, values: Values, laid: SetUp) -> SetUp:
        referee, (_, flight), turn = values.referee, laid.forces, _turn(values.referee)
        if values.is_in_play:
            late = waiting(flight, f"to come on as turn {turn} ends.")
            return super().start(values, laid.adding(waiting=late))
        corners = _corners(referee, values.word(CORNERS), len(flight.models))
        entries = defence.enter(referee, laid.layout.table, corners)
        how = f"to come on at a secret corner of the north edge as turn {turn} ends."
        laid = laid.adding(
            waiting=(Waiting(p.name, flight.side, how, turn + 1, p.pose) for p in entries),
            secrets=(
                Secret(flight.side, f"{plane} enters at his {corner} corner, the {corner.compass}.")
                for plane, corner in zip(entries, corners, strict=True)
            ),
        )
        return super().start(values, laid)

    def start_questions(self, sky: Sky) -> list[Step]:
        return [*super().start_questions(sky), PickCorners(sky.leader(Side.DEFENDER))]

    def turn_order(self) -> TurnOrder:
        return super().turn_order().before(Enter, Arrive(_RULE))


def _corners(referee: Referee, chosen: str, planes: int) -> list[Corner]:
    if chosen == "any":
        return [referee.pick(list(Corner), f"defender {n + 1}'s corner") for n in range(planes)]
    return (list(Corner) * planes)[:planes] if chosen == "both" else [Corner(chosen)] * planes


def _compass(corners: Sequence[Corner]) -> str:
    if len(set(corners)) == 1:
        return f"the {corners[0].compass} corner"
    return words.listed(f"{corners.count(corner)} {corner.compass}" for corner in Corner)


def _turn(referee: Referee) -> int:
    return referee.rule(_RULE).count("turn")
