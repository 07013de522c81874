"""The veteran bot at a train."""

from collections.abc import Sequence

from airsim.wings.basics.planning import plan_length
from airsim.wings.bots.goals import Leg, Mission, Worth
from airsim.wings.bots.strafer import AimPoint, attack_run, low_level
from airsim.wings.game.state import Attack
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.train.steps import SlideWarning, TrainTarget, line_in
from airsim.wings.mechanisms.train.train import Cargo, TrainPart

# In damage cards: being pushed off, and each centimetre short of room to turn in.
_PUSHED_OFF, _CRAMPED = 20, 0.25
# The room that it likes after a slide, and how much of that is won by facing the train's way.
_ROOM, _FACING = 22, 14


def busting(umpire: Umpire, view: View, plane: Plane) -> Mission:
    train, slide, phases = line_in(view).train, view.part(SlideWarning), plan_length(umpire)
    step = slide.distance / phases if slide and train.is_moving else 0
    spots = [train.piece.pose.offset(step * (phase + 1)) for phase in range(phases)]
    mark = AimPoint(spots, 1.5, train.piece.width)
    return Mission(attack_run(umpire, plane, [mark], low_level(umpire)), fight=0.6)


def keeping_up(umpire: Umpire, view: View, slide: SlideWarning, usual: Worth | None) -> Worth:
    """Less the danger of being pushed off by the next slide."""
    phases = plan_length(umpire)

    def worth(legs: Sequence[Leg]) -> float:
        gain = usual(legs) if usual else 0
        if len(legs) < phases:
            return gain
        pose = legs[-1].pose
        room = view.table.distance_from(slide.toward, pose.point) - slide.distance
        ahead = view.table.distance_from(slide.toward, pose.offset(_FACING)) - slide.distance
        return gain - (_PUSHED_OFF * (room < 0) + _CRAMPED * max(0, _ROOM - ahead))

    return worth


def best_shot(view: View, offers: Sequence[Attack]) -> Attack:
    """At the locomotive while it moves, unless there is ammunition in the wagons."""
    train = line_in(view).train
    is_engine_best = train.is_moving and train.load is Cargo.TROOP
    part = TrainPart.LOCOMOTIVE if is_engine_best else TrainPart.WAGONS
    best = TrainTarget(train.piece.name, part)
    return max(offers, key=lambda offer: (offer.shot.cards, offer.target == best))
