"""The checker's mistakes for somebody who cannot see the file: where each is, in plain words."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from airsim.formats.fields import KeyPath, Mistake
from airsim.wings.scenarios.schema import ScenarioFile
from airsim.wings.setup.table import Side
from rulebook.tools.designer.page import Place

_STEPS = {
    **dict.fromkeys(("sides", "aircraft"), "forces"),
    **dict.fromkeys(("table", "ground"), "table"),
    **dict.fromkeys(("objectives", "ends", "turns"), "mission"),
    **dict.fromkeys(("score", "exits", "mechanisms"), "points"),
    **dict.fromkeys(("rules", "play_with"), "rules"),
}
# The checker's advice on what to type, and what to say in its place.
_ADVICE = {
    r"Give one “bombs: \d+”": "Give one bombs, under Forces",
    r"Give one “carries: .*”": "Give one the kit, under Forces",
    r"Give it “side: .*”": "Give it to the other side, under Table",
    r"Give its side “do: pick up”": "Give its side a pick-up, under Mission",
    r"unless you say so, .*": "as a rule. Give it some bombing runs, under Forces.",
    r"Use “corner: secret”": "Use a corner picked in secret",
    r"“heights” needs “play_with: altitude”": "Its altitudes need the altitude rule, under Rules",
    r"“near” must name": "It must be near",
    r"need “near”, to say what they guard": "need something to guard",
    r"under “ground”": "on the table",
    r", as in “\w+: .*”": "",
}


class Fault(NamedTuple):
    place: Place
    message: str


def faults_in(file: ScenarioFile, mistakes: Iterable[Mistake]) -> list[Fault]:
    faults = (Fault(_place(file, one.path), _plain(one)) for one in mistakes)
    return list(dict.fromkeys(faults))


def _place(file: ScenarioFile, path: KeyPath) -> Place:
    sides = {file.sides[side].name: side for side in Side} | {side.value: side for side in Side}
    match path:
        case ("sides", str(name), *rest) if "start" in rest:
            return Place("starts", ("sides", sides[name], *rest[: rest.index("start") + 1]))
        case ("sides", str(name), "planes", int(n), *_):
            return Place("forces", ("sides", sides[name], "planes", n))
        case ("ground" | "rules" as key, str(name), *_) if name in getattr(file, key):
            return Place(_STEPS[key], (key, list(getattr(file, key)).index(name)))
        case ("objectives" | "ends" | "score" | "exits" as key, int(n), *_):
            return Place(_STEPS[key], (key, n))
    return Place(_STEPS.get(str(path[0]), "story") if path else "story")


def _plain(mistake: Mistake) -> str:
    message = mistake.message
    match mistake.path:
        case ("ground" | "rules", str(name), *_) if name not in message:
            message = f"{name}: {message}"
    for typed, tapped in _ADVICE.items():
        message = re.sub(typed, tapped, message)
    return message
