"""A club's own ways to end a game, and its points for staying in the air."""

import math

from airsim import words
from airsim.wings.game.events import EXITS
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Presence
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.club_rules import ENDS, end_told
from airsim.wings.scenarios.schema import ALL, CLUBS, LAST_FLYING, SURVIVOR, EndEntry, is_among
from airsim.wings.scoring import Ending
from airsim.wings.setup.table import Side


class ClubEndings(Mechanism):
    words = (CLUBS,)

    def progress(self, umpire: Umpire, sky: Sky) -> list[tuple[Side, str, Achievement]]:
        found = super().progress(umpire, sky)
        for side in Side:
            safe = sum(p.side is side and p.ending in (None, Ending.HOME_EDGE) for p in sky.planes)
            is_last = _last_went(sky, side) > _last_went(sky, side.enemy)
            said = f"the sky is {'' if is_last else 'not '}left to the {self.file.name_of(side)}"
            found.append((side, "", Achievement({SURVIVOR: safe}, words.amount(safe, SURVIVOR))))
            found.append((side, "", Achievement({LAST_FLYING: int(is_last)}, said)))
        return found

    def ending(self, umpire: Umpire, sky: Sky) -> str:
        for end in self.file.ends:
            for side in [end.side] if end.side else Side:
                if self._is_met(umpire.aside(), sky, end, side):
                    told = f"The game ends, as {end_told(self.file, end, side)}."
                    umpire.rule(self.file.club_rule(ENDS)).says("{told}", told=told)
                    return told
        # The second side may fly on to finish its mission, just as the first may.
        left = {plane.side for plane in sky.planes if plane.status is not Presence.GONE}
        may_stay = left == {Side.DEFENDER} and not umpire.rule("wings.common.game-end").is_on(
            "as_printed"
        )
        if may_stay and any(
            o.side in left and o.is_unfinished(umpire, sky) for o in self.objectives
        ):
            return ""
        told = super().ending(umpire, sky)
        if told and len(left) == 1:
            return f"The sky is left to the {self.file.name_of(*left)}."
        return told

    def _is_met(self, umpire: Umpire, sky: Sky, end: EndEntry, side: Side) -> bool:
        if end.lost:
            gone = [plane.status is Presence.GONE for plane in sky.planes if plane.side is side]
            return all(gone) if end.lost == ALL else sum(gone) >= int(end.lost)
        counts = (
            done.counts.get(end.if_, 0)
            for doer, target, done in self.progress(umpire, sky)
            if doer is side and (not end.target or is_among(target, end.target))
        )
        return sum(counts) >= end.count


def _last_went(sky: Sky, side: Side) -> tuple[float, ...]:
    """When a side's last plane went. A real table's umpire may log no phases, but keeps order."""
    planes = {plane.name: plane.gone_at for plane in sky.planes if plane.side is side}
    if None in planes.values():
        return (math.inf,)
    if sky.is_real_table:
        return (max(n for n, e in enumerate(sky.events) if e.verb in EXITS and e.who in planes),)
    return max(filter(None, planes.values()))
