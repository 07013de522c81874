"""The cadet, who flies at random and only tries to stay in the game."""

from airsim.game.choices import Prompt
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Plan
from airsim.wings.bots.tracks import escapes, is_on, placed, tracks_of
from airsim.wings.game.secret_plans import Plans
from airsim.wings.game.shooting import FIRE, HOLD
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View

_CLEAR, _CORNERED, _LOST = range(3)
# Most plans are safe, so it is quicker to try a few than to sift them all.
_TRIES = 12


def cadet(umpire: Umpire, view: View, prompt: Prompt) -> str:
    """Any plan that stays on the table and leaves room to turn, and any shot that offers."""
    plans = prompt.choices
    if not isinstance(plans, Plans):
        action = plans.at_random(umpire)
        while prompt.topic == FIRE and action == HOLD:
            action = plans.at_random(umpire)
        return action
    plane, legal = view.own(prompt.about), plans.legal
    for _ in range(_TRIES):
        if _danger(umpire, view, plane, plans, plan := umpire.pick(legal, "a plan")) == _CLEAR:
            return plans.text_of(plan)
    dangers = {plan: _danger(umpire, view, plane, plans, plan) for plan in legal}
    least = min(dangers.values())
    return plans.text_of(umpire.pick([p for p in legal if dangers[p] == least], "a plan"))


def _danger(umpire: Umpire, view: View, plane: Plane, plans: Plans, plan: Plan) -> int:
    (origin, heading), height = placed(plane.piece.pose), plane.height
    track = tracks_of(plans.deck, [plan])
    while track.onward:
        track = track.onward[0]
        if height:
            height = umpire.rules.height_after(umpire, plane, height, plane.flown + track.plan)
        if not is_on(view.table, origin + heading * track.spot) or (height and height.is_on_ground):
            return _LOST
    spot, facing = origin + heading * track.spot, heading * track.facing
    if drift := complex(*umpire.rules.drift(view)):
        if not is_on(view.table, spot := spot + drift):
            return _LOST
        # Next turn it must make up for another slide.
        if not is_on(view.table, spot + drift + facing * abs(drift)):
            return _CORNERED
    return _CLEAR if has_way_out(umpire, view, plane, plan, spot, facing, height) else _CORNERED


def has_way_out(
    umpire: Umpire,
    view: View,
    plane: Plane,
    plan: Plan,
    spot: complex,
    facing: complex,
    height: Height | None,
) -> bool:
    """Can a plane that ends this plan here stay in the game next turn?"""
    flown = plane.flown + plan
    # An overdive left unfinished must lose another level.
    if (
        height
        and umpire.rules.height_after(umpire, plane, height, (*flown, Card.STRAIGHT)).is_on_ground
    ):
        return False
    return escapes(umpire, plane.model.deck).is_open(view.table, spot, facing, flown)
