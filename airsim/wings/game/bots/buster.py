"""The real bot at a balloon, on either side."""

from collections.abc import Sequence

from airsim.game.choices import Prompt
from airsim.wings.balloons import rockets
from airsim.wings.balloons.rockets import STEADY, Rockets
from airsim.wings.flying import moved
from airsim.wings.game import balloon_war
from airsim.wings.game.balloon_war import balloon_in
from airsim.wings.game.bots.strafer import Mark, attack_run, dodging_posts, is_badly_hurt
from airsim.wings.game.missions import Leg, Mission, Worth, homeward
from airsim.wings.game.rocketry import ROCKETS, rockets_of
from airsim.wings.game.rules import Bot, Umpire
from airsim.wings.game.shooting import HOLD
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.manoeuvres import manoeuvre
from airsim.wings.planning import plan_length
from airsim.wings.table import Side

# In damage cards dealt to a plane.
_CARD_ON_BALLOON, _ROCKET = 1.5, 2.5


def mission(umpire: Umpire, view: View, plane: Plane) -> Mission:
    """Burst it and go home. The last attacker stays, since leaving it up would lose the game."""
    if plane.side is Side.DEFENDER:
        return Mission()
    balloon = balloon_in(view)
    is_last = sum(other.side is plane.side for other in view.flying) == 1
    if not balloon.is_aloft or (is_badly_hurt(plane) and not is_last):
        return homeward(view.table, plane.side.home)
    piece = balloon.piece
    mark = Mark([piece.peg] * plan_length(umpire), _CARD_ON_BALLOON, piece.width / 2)
    guns = attack_run(umpire, plane, [mark], piece.altitude or 0)
    salvo = _salvo(umpire, view, plane) if rockets_of(plane).left else None
    worth = (lambda legs: guns(legs) + salvo(legs)) if salvo else guns
    return Mission(dodging_posts(umpire, view, plane, worth), fight=0.5, quarry=(piece.name,))


def _salvo(umpire: Umpire, view: View, plane: Plane) -> Worth:
    """Two steady cards running, with the balloon ahead after both."""
    balloon, left = balloon_in(view).piece.peg, rockets_of(plane).left
    reach = umpire.rule("wings.balloons.rocket-launch").length("reach")
    half_arc = umpire.rule("wings.basics.front-arc").number("spread") / 2

    def is_lined_up(leg: Leg) -> bool:
        return (
            leg.card in STEADY
            and leg.pose.point.distance_to(balloon) <= reach
            and abs(leg.pose.off_the_nose(balloon)) <= half_arc
        )

    def worth(legs: Sequence[Leg]) -> float:
        return _ROCKET * left if len(legs) > 1 and all(map(is_lined_up, legs[-2:])) else 0

    return worth


def launch(umpire: Umpire, view: View, prompt: Prompt) -> str:
    """Everything, if the next card of the plan would bring them home."""
    plane, balloon = view.own(prompt.about), balloon_in(view).piece
    left = rockets_of(plane).left
    for card in plane.plan[view.phase :][:1]:
        after = plane.piece.at(moved(plane.piece.pose, manoeuvre(umpire, plane.model.deck, card)))
        if rockets.strike(umpire, Rockets(0, left), after, card, balloon).victim:
            return str(left)
    return HOLD


def winch(umpire: Umpire, view: View, prompt: Prompt) -> str:
    return balloon_war.START if balloon_war.is_threatened(umpire, view) else balloon_war.WAIT


def bail_out(umpire: Umpire, view: View, prompt: Prompt) -> str:
    return balloon_war.JUMP if balloon_in(view).points else balloon_war.WAIT


ANSWERS: dict[str, Bot] = {
    ROCKETS: launch,
    balloon_war.WINCH: winch,
    balloon_war.BAIL_OUT: bail_out,
}
