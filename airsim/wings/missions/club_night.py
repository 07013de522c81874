"""Which scenarios a club can put on tonight."""

from collections.abc import Iterable

from airsim.errors import find
from airsim.referee import Referee
from airsim.wings.scenarios.loader import all_scenarios
from airsim.wings.scenarios.scenario_picker import ClubNight, Fit, fit
from airsim.wings.scenarios.schema import Kit
from airsim.wings.setup.table import Table


def what_fits(
    referee: Referee, table: Table, players: int, models: int, kit: Iterable[str] = ()
) -> list[Fit]:
    """For each `scenario`, the `planes` to fly and whatever is `lacking`.

    `models` is how many planes there are, and `kit` lists extras such as "balloon".
    """
    night = ClubNight(table, players, models, tuple(Kit(find("kit", one, Kit)) for one in kit))
    return [fit(referee, scenario, night) for scenario in all_scenarios()]
