"""Bursting a balloon as an objective, and what became of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from airsim import words
from airsim.frozen import replace
from airsim.game.events import Event
from airsim.referee import Referee
from airsim.wings.bots.goals import Mission
from airsim.wings.game.events import Offer
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane, Presence
from airsim.wings.game.view import View
from airsim.wings.mechanisms.balloons.balloon import Balloon, BalloonState, check_aloft, strength
from airsim.wings.mechanisms.balloons.bot import bursting
from airsim.wings.mechanisms.balloons.steps import balloon_in
from airsim.wings.mechanisms.mechanism import Objective
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.schema import the

# For an umpire who does not log every card: "Balloon: ends landed alight".
ENDS = "ends"


class BalloonEnd(StrEnum):
    DESTROYED = "destroyed"
    BURNING = "landed alight"
    DAMAGED = "landed badly damaged"
    SAFE = "landed safely"


def end_of(referee: Referee, balloon: Balloon) -> BalloonEnd | None:
    """None while it is aloft."""
    if balloon.is_destroyed:
        return BalloonEnd.DESTROYED
    if balloon.is_aloft:
        return None
    if balloon.flames:
        return BalloonEnd.BURNING
    return BalloonEnd.DAMAGED if 2 * balloon.points > strength(referee) else BalloonEnd.SAFE


def ended(referee: Referee, balloon: Balloon, end: BalloonEnd) -> Balloon:
    """With the least change that makes this its end."""
    check_aloft(referee, balloon)
    if end is BalloonEnd.DESTROYED:
        return replace(balloon, state=BalloonState.DEFLATED)
    points = strength(referee) // 2 + 1 if end is BalloonEnd.DAMAGED else 0
    flames = int(end is BalloonEnd.BURNING)
    return replace(balloon, state=BalloonState.LANDED, winch=0, points=points, flames=flames)


@dataclass(frozen=True, kw_only=True)
class Bursting(Objective):
    word = "burst"
    deeds = (
        *("balloon destroyed", "landing alight", "damaged landing", "safe landing"),
        *("landing", "balloon kept up"),
    )

    def is_met(self, umpire: Umpire, game: Sky | View) -> bool:
        return any(balloon_in(game, name).is_destroyed for name in self.live(game))

    def is_unfinished(self, umpire: Umpire, sky: Sky | View) -> bool:
        return any(balloon_in(sky, name).is_aloft for name in self.live(sky))

    def has_work(self, umpire: Umpire, view: View, plane: Plane) -> bool:
        return self.is_unfinished(umpire, view)

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        end = end_of(umpire, balloon_in(sky, target))
        is_beaten_off = all(p.status is Presence.GONE for p in sky.planes if p.side is self.side)
        has_landed = end not in (None, BalloonEnd.DESTROYED)
        counts = (*(end is one for one in BalloonEnd), has_landed, not end and is_beaten_off)
        said = f"{the(target)} {'has' if has_landed else 'is'} {end or 'still flying'}"
        return Achievement(dict(zip(self.deeds, map(int, counts), strict=True)), said)

    def offers(self, sky: Sky, target: str) -> Iterator[Offer]:
        for end in BalloonEnd:
            yield Offer(
                words.capitalised(the(target)), end.capitalize(), Event(ENDS, target, end.value)
            )

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        return (
            bursting(umpire, view, plane, self.live(view)) if plane.side is self.side else Mission()
        )
