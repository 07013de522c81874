"""Reads a scenario's file, and mixes in the mechanisms that it speaks of."""

import json
import re
from functools import cache
from pathlib import Path

from airsim.errors import BadInput, find
from airsim.formats import yaml_text
from airsim.formats.fields import at, read_as
from airsim.formats.yaml_text import Outline
from airsim.wings.mechanisms.aeg.game import Aegs, ScoutPairings
from airsim.wings.mechanisms.aerodrome.game import Aerodromes
from airsim.wings.mechanisms.aerodrome.guard_guns import GuardGuns
from airsim.wings.mechanisms.balloons.game import Balloons
from airsim.wings.mechanisms.balloons.hidden_guns import HiddenGuns
from airsim.wings.mechanisms.bombing.chateau_table import ChateauTable
from airsim.wings.mechanisms.bombing.game import Bombs
from airsim.wings.mechanisms.ground_fire.strafing import FaceDownTargets, Strafers
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.mechanisms.observing.game import Observers
from airsim.wings.mechanisms.photography.game import Cameras
from airsim.wings.mechanisms.pick_up.game import PickUps
from airsim.wings.mechanisms.pick_up.stories import PickUpStories
from airsim.wings.mechanisms.pick_up.troops import Troops
from airsim.wings.mechanisms.starts.any_edge import AnyEdge
from airsim.wings.mechanisms.starts.patrol import Patrol
from airsim.wings.mechanisms.starts.secret_corner import SecretCorner
from airsim.wings.mechanisms.starts.secret_spot import SecretSpot
from airsim.wings.mechanisms.train.game import Trains, TrainTable
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import FORMAT, ScenarioFile

HOME = Path(__file__).parent
# An earlier one overrides a later one, and comes before any that it extends.
MECHANISMS: tuple[type[Mechanism], ...] = (
    *(ChateauTable, TrainTable, ScoutPairings, PickUpStories),
    *(Patrol, AnyEdge, SecretCorner, SecretSpot),
    *(Trains, HiddenGuns, Balloons, PickUps, Aegs, Aerodromes, Bombs, Cameras, Observers),
    *(Strafers, FaceDownTargets, Troops, GuardGuns),
    Mechanism,
)


def scenario(name: str | Path) -> Scenario:
    """One of the booklet's by its id, or any other by the path of its file."""
    if isinstance(name, str) and Path(name).suffix.casefold() not in (".yaml", ".yml"):
        return _built_in(find("scenario", name, scenario_ids()))
    try:
        return from_outline(Path(name).stem, yaml_text.read(Path(name)))
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


@cache
def scenario_ids() -> tuple[str, ...]:
    return tuple(
        sorted({path.stem for kind in ("yaml", "json") for path in HOME.glob(f"*.{kind}")})
    )


def all_scenarios() -> list[Scenario]:
    """In the booklet's order."""

    def place(one: Scenario) -> tuple[int, str]:
        return int(re.sub(r"\D", "", one.file.number)), one.file.number

    return sorted(map(scenario, scenario_ids()), key=place)


def from_outline(name: str, data: Outline) -> Scenario:
    file = read_as(ScenarioFile, data)
    if file.format > FORMAT:
        raise BadInput("It is for a newer Rulebook. Update yours to open it.")
    spoken = {word: kind for kind in MECHANISMS for word in _words_of(kind)}
    named = (*file.mechanisms, *(side.start.at for side in file.sides.values()))
    for word in (*named, *(e.kind for e in file.ground.values()), *(e.do for e in file.objectives)):
        with at(word):
            find("mechanism", word, spoken)
    used = {spoken[word] for word in file.words & spoken.keys()} | {Mechanism}
    mixed = type("ScenarioRules", tuple(kind for kind in MECHANISMS if kind in used), {})
    return Scenario(name, file, mixed(file))


@cache
def _built_in(name: str) -> Scenario:
    # The site ships each one ready parsed, as it does the catalogue.
    parsed = HOME / f"{name}.json"
    data = (
        json.loads(parsed.read_bytes())
        if parsed.exists()
        else yaml_text.read(HOME / f"{name}.yaml")
    )
    return from_outline(name, data)


def _words_of(kind: type[Mechanism]) -> tuple[str, ...]:
    return (*vars(kind).get("words", ()), *(one.word for one in vars(kind).get("does", ())))
