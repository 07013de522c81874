"""Two patrols that meet wherever the dice say."""

from airsim.frozen import replace
from airsim.game.options import Option, folded, labelled, switch
from airsim.referee import Referee
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scenarios.schema import BookletStart
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.patrol import set_up_patrol
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Side

PATROL = BookletStart.PATROL.way
_ACES = {aces: str(aces) for aces in range(5)}


class Patrol(Mechanism):
    words = (PATROL,)

    def options(self, referee: Referee) -> dict[str, Option]:
        own = (
            *(labelled(f"{side}_aces", f"The {side}'s aces", _ACES) for side in Side),
            switch("altitude", "Play with altitude"),
            replace(switch("floor", "Roll for a floor"), needs=("altitude", True)),
        )
        return super().options(referee) | {option.name: option for option in folded(own)}

    def start(self, values: Values, laid: SetUp) -> SetUp:
        attacker, defender = (
            replace(f, aces=f.aces + values.count(f"{f.side}_aces")) for f in laid.forces
        )
        altitude, floor = values.is_on("altitude"), values.is_on("floor")
        met = set_up_patrol(
            values.referee, laid.layout, attacker, defender, altitude=altitude, floor=floor
        )
        laid = replace(laid, layout=met.layout, summary=str(met))
        return super().start(values, laid.adding(spotter=met.spotter))
