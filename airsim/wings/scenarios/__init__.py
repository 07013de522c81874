"""The scenarios, a module each, loaded when first asked for. `airsim.wings.scenario` says how."""

import pkgutil
import re
from functools import cache
from importlib import import_module

from airsim.errors import find
from airsim.wings.scenario import Scenario


@cache
def scenario_ids() -> tuple[str, ...]:
    names = (module.name for module in pkgutil.iter_modules(__path__))
    return tuple(name.replace("_", "-") for name in names if not name.startswith("_"))


def scenario(scenario_id: str) -> Scenario:
    name = find("scenario", scenario_id, scenario_ids()).replace("-", "_")
    found: Scenario = import_module(f"{__name__}.{name}").SCENARIO
    return found


def all_scenarios() -> list[Scenario]:
    """In the booklet's order."""
    return sorted(map(scenario, scenario_ids()), key=lambda each: (family(each), each.number))


def family(variant: Scenario) -> int:
    """The number that a scenario shares with its variants: 2 for 2A."""
    return int(re.sub(r"\D", "", variant.number))
