"""A file's words and entries, as the designer's menus and lists put them."""

from collections import Counter

from airsim import words
from airsim.wings.scenarios.schema import (
    LAST_FLYING,
    SURVIVOR,
    PlaneEntry,
    ScenarioFile,
)
from airsim.wings.setup.formation import Flight, Role
from airsim.wings.setup.table import Side

LOADS: dict[Role | None, str] = {
    None: "Only its guns",
    Role.BOMBER: "Bombs",
    Role.CAMERA: "A camera",
    Role.OBSERVER: "An observer's notebook",
    Role.RADIO: "A radio",
    Role.PICK_UP: "Room for a passenger",
    Role.ROCKETS: "Rockets",
    Role.INCENDIARIES: "Incendiaries",
}
# Those that do not explain themselves.
_DEEDS = {
    "bomb": "bomb on target",
    "pass": "camera pass",
    "good picture": "good picture brought home",
    "stranded film": "film that is still in the air",
    "observation": "card spent observing",
    "report": "report brought home",
    "stranded report": "report that is still in the air",
    "directing card": "card spent directing the guns",
    "damage": "point of damage",
    "halt": "train halted",
    "explosion": "train blown up",
    "landing": "balloon hauled down",
    "landing alight": "balloon hauled down alight",
    "damaged landing": "balloon hauled down damaged",
    "safe landing": "balloon hauled down unharmed",
    "reach": "plane that gets there",
    "return": "plane that gets there and away",
    SURVIVOR: "plane that survives",
    LAST_FLYING: "sky cleared of the enemy",
}


def side_names(file: ScenarioFile) -> dict[Side, str]:
    return {side: words.capitalised(file.name_of(side)) for side in Side}


def sides_or_either(file: ScenarioFile) -> dict[Side | None, str]:
    return dict([(None, "Either side"), *side_names(file).items()])


def deed(name: str) -> str:
    return _DEEDS.get(name, name)


def planes(entry: PlaneEntry) -> str:
    """2 × DH4, bombs, ace."""
    pilot = "ace" if entry.ace or entry.skills else "novice" if entry.novice else ""
    load = LOADS[entry.role].lower() if entry.role else ""
    return ", ".join(filter(None, (f"{entry.count[0]} × {entry.type}", load, pilot)))


def flight(one: Flight) -> str:
    alike = Counter(flyer.described for flyer in one.flyers)
    return "; ".join(f"{count} × {described}" for described, count in alike.items())
