"""The veteran bot at a balloon."""

from collections.abc import Sequence

from airsim.wings.basics.flying import moved
from airsim.wings.basics.manoeuvres import manoeuvre
from airsim.wings.basics.planning import plan_length
from airsim.wings.bots.goals import Leg, Mission, Worth, homeward
from airsim.wings.bots.strafer import AimPoint, attack_run, dodging_posts, is_badly_hurt
from airsim.wings.game.shooting import HOLD
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.balloons import rockets
from airsim.wings.mechanisms.balloons.rockets import STEADY, Rockets
from airsim.wings.mechanisms.balloons.salvo import marks_for, rockets_of
from airsim.wings.setup.pieces import Piece

# In damage cards dealt to a plane.
_CARD_ON_BALLOON, _ROCKET = 1.5, 2.5


def bursting(umpire: Umpire, view: View, plane: Plane, targets: Sequence[str]) -> Mission:
    """Burst it and go home. The last attacker stays, since leaving it up would lose the game."""
    marks = [balloon for balloon in marks_for(view, plane) if balloon.name in targets]
    is_last = sum(p.side is plane.side for p in view.flying) == 1
    if not marks or (is_badly_hurt(plane) and not is_last):
        return homeward(view.table, plane.side.home)
    piece = marks[0]
    mark = AimPoint([piece.peg] * plan_length(umpire), _CARD_ON_BALLOON, piece.width / 2)
    guns = attack_run(umpire, plane, [mark], piece.altitude or 0)
    salvo = _salvo(umpire, plane, piece) if rockets_of(plane).left else None
    worth = (lambda legs: guns(legs) + salvo(legs)) if salvo else guns
    return Mission(dodging_posts(umpire, view, plane, worth), fight=0.5, quarry=(piece.name,))


def launch(umpire: Umpire, view: View, plane: Plane) -> str:
    """Everything, if the next card of the plan would bring them home."""
    left, balloon = rockets_of(plane).left, marks_for(view, plane)[0]
    for card in plane.plan[view.phase :][:1]:
        after = plane.piece.at(moved(plane.piece.pose, manoeuvre(umpire, plane.model.deck, card)))
        if rockets.strike(umpire, Rockets(0, left), after, card, balloon).victim:
            return str(left)
    return HOLD


def _salvo(umpire: Umpire, plane: Plane, balloon: Piece) -> Worth:
    """Two steady cards running, with the balloon ahead after both."""
    left, reach = (
        rockets_of(plane).left,
        umpire.rule("wings.balloons.rocket-launch").length("reach"),
    )
    half_arc = umpire.rule("wings.basics.front-arc").number("spread") / 2

    def is_lined_up(leg: Leg) -> bool:
        return (
            leg.card in STEADY
            and leg.pose.point.distance_to(balloon.peg) <= reach
            and abs(leg.pose.off_the_nose(balloon.peg)) <= half_arc
        )

    def worth(legs: Sequence[Leg]) -> float:
        return _ROCKET * left if len(legs) > 1 and all(map(is_lined_up, legs[-2:])) else 0

    return worth
