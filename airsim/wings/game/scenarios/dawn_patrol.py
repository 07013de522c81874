"""Dawn Patrol: two flights meet, and only planes score."""

from dataclasses import dataclass, replace

from airsim.game.options import Option, number
from airsim.referee import Referee
from airsim.wings.formation import Flight, Formation, scouts
from airsim.wings.game import forces
from airsim.wings.game.boxed import BOXED, fates, wings_game
from airsim.wings.game.rules import Step, Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.patrol import patrol_score, set_up_patrol
from airsim.wings.pieces import Layout
from airsim.wings.table import Side, square_table

_USUAL = {Side.ATTACKER: "Sopwith Camel", Side.DEFENDER: "Albatros D.Va"}
_MOST_ACES = 4

RULES = replace(BOXED, score=lambda umpire, sky: patrol_score(umpire, fates(sky)))


def options(referee: Referee) -> tuple[Option, ...]:
    return (
        forces.scout_count(referee),
        *(
            forces.aircraft_option(referee, side.value, f"The {side}'s aircraft", usual, 1, 2)
            for side, usual in _USUAL.items()
        ),
        *map(forces.formation_option, Side),
        *(number(f"{side}_aces", f"The {side}'s aces", 0, 0, _MOST_ACES) for side in Side),
        *forces.table_options(referee),
    )


def set_up(umpire: Umpire) -> Sky:
    planes = dict.fromkeys(Side, umpire.options.count("planes"))
    return forces.empty_sky(umpire, square_table(umpire), planes).next(Meet())


@dataclass(frozen=True)
class Meet(Step):
    """The flights are placed once any clouds are down."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        models = {side: forces.chosen_aircraft(umpire, side) for side in Side}
        attacker, defender = (_flight(umpire, side, models[side].is_scout) for side in Side)
        has_altitude = umpire.options.is_on("altitude")
        met = set_up_patrol(umpire, Layout(sky.table), attacker, defender, altitude=has_altitude)
        planes = (forces.manned(umpire, p, models[p.side]) for p in met.layout.pieces if p.side)
        sky = forces.adding(sky, planes)
        umpire.show("The flights meet", sky)
        return sky


def _flight(umpire: Umpire, side: Side, is_scouts: bool) -> Flight:
    chosen = umpire.options
    formation = Formation(chosen.word(f"{side}_formation"))
    flight = scouts(umpire, side, chosen.count("planes"), formation, chosen.count(f"{side}_aces"))
    return flight if is_scouts else replace(flight, models=("two-seater",) * len(flight.models))


GAME = wings_game("wings.dawn-patrol", "Dawn Patrol", RULES, options, set_up, saved=(Meet,))
