"""The real bot at a pick-up, on either side."""

from collections.abc import Sequence

from airsim.frozen import replace
from airsim.geometry import Point
from airsim.wings.basics.flying import ghosts
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import LEVEL_STALLS
from airsim.wings.bots.goals import Leg, Mission, Worth, homeward, toward
from airsim.wings.bots.strafer import by_any_edge, dodging_posts, is_badly_hurt, levels_off
from airsim.wings.bots.tracks import escapes, placed
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.pick_up.rescue import Rescue, RescueStage
from airsim.wings.scoring import Ending
from airsim.wings.setup.table import Side

# In damage cards: each card of the pick-up, each level too high for it, and a crash.
_PROGRESS, _LEVEL, _CRASH = 8, 2, 100
# Everyone is after the plane that fetches, and it is no use to anyone dead.
_FETCHERS_CAUTION = 3


def pick_up_mission(umpire: Umpire, view: View, plane: Plane, meadow: Point) -> Mission:
    """One plane fetches, and the rest fight. Leaving is free, so the badly hurt all leave."""
    able = [other for other in view.flying if other.part(Rescue)]
    fetcher = min(
        able, key=lambda other: bool(other.damage.fire or other.damage.smoke), default=None
    )
    if rescue := plane.part(Rescue):
        if rescue.stage is RescueStage.CARRYING:
            home = homeward(view.table, plane.side.home)
            return replace(
                home, worth=home.worth and dodging_posts(umpire, view, plane, home.worth)
            )
        if rescue.is_on_ground or (fetcher and fetcher.name == plane.name):
            worth = dodging_posts(
                umpire, view, plane, _fetching(umpire, view, plane, rescue, meadow)
            )
            return Mission(worth, fight=0.5, caution=_FETCHERS_CAUTION)
    is_idle = all(other.side is plane.side for other in view.flying) and not rescue
    if is_idle or is_badly_hurt(plane) or (not fetcher and _is_ahead(view, plane.side)):
        return by_any_edge(view, plane)
    return Mission(quarry=(fetcher.name,) if fetcher else ())


def _is_ahead(view: View, side: Side) -> bool:
    """With nobody left to fetch or carry. A kill, a pick-up and a failure are taken as equal."""
    carriers = [p for p in view.planes if (rescue := p.part(Rescue)) and rescue.is_aboard]
    lead = len(carriers) - all(plane.ending is not Ending.HOME_EDGE for plane in carriers)
    for plane in view.planes:
        if plane.ending is Ending.DESTROYED:
            lead += 1 if plane.side is Side.DEFENDER else -1
    return lead > 0 if side is Side.ATTACKER else lead < 0


def _fetching(umpire: Umpire, view: View, plane: Plane, rescue: Rescue, meadow: Point) -> Worth:
    rule, deck = umpire.rule("wings.pick-up.landing"), manoeuvre_deck(umpire, plane.model.deck)
    reach, level = rule.length("reach"), rule.count("level")
    closing, going_home = (
        toward(meadow),
        toward(Point(meadow.x, view.table.in_from(plane.side.home, 0).y)),
    )
    ways_out = escapes(umpire, plane.model.deck)
    # Smoke or flames may outlast the counter that comes off before the first card.
    is_fit = max(plane.condition.smoke, plane.condition.fire) <= 1

    def can_land(leg: Leg) -> bool:
        if leg.card not in LEVEL_STALLS or leg.pose.point.distance_to(meadow) > reach:
            return False
        lifted = ghosts(leg.pose, (deck.cards[Card.CLIMB], deck.cards[leg.card]))[-1]
        is_low = levels_off(plane, leg.height, level) == 0
        return is_fit and is_low and ways_out.is_open(view.table, *placed(lifted), ())

    def after(stage: RescueStage, leg: Leg) -> RescueStage:
        if stage is RescueStage.WAITING:
            return RescueStage.LANDED if can_land(leg) else stage
        if stage is RescueStage.LANDED:
            return RescueStage.BOARDED if leg.card is Card.CLIMB else RescueStage.WAITING
        return RescueStage.CARRYING

    def worth(legs: Sequence[Leg]) -> float:
        before, last = rescue.stage, legs[-1]
        for leg in legs[:-1]:
            before = after(before, leg)
        if before is RescueStage.CARRYING:
            is_crash = rescue.is_on_wing and deck.is_steep(last.card)
            return 2 * _PROGRESS + going_home(legs) - _CRASH * is_crash
        if after(before, last) is not RescueStage.WAITING:
            return _PROGRESS
        spoilt = _PROGRESS * (before is RescueStage.LANDED)
        return closing(legs) - _LEVEL * levels_off(plane, last.height, level) - spoilt

    return worth
