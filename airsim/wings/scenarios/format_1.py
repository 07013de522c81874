"""Brings a game's state up from format 1 of a save, which had no list of events."""

from collections.abc import Iterator
from typing import Any

from airsim.frozen import replace
from airsim.game.agenda import State
from airsim.game.events import Event
from airsim.game.integrity import need
from airsim.game.packing import KIND, Unpacker, pack
from airsim.wings.game.events import EXITS
from airsim.wings.game.state import Sky
from airsim.wings.game.units import Plane
from airsim.wings.mechanisms.bombing.bombs import Rack
from airsim.wings.mechanisms.observing.watch import Watch
from airsim.wings.mechanisms.photography.camera import Camera
from airsim.wings.scenarios.schema import ScenarioFile
from airsim.wings.scoring import Ending

# More than 99 turns hold, under any edition.
_MOST_CARDS = 2000


def upgraded(file: ScenarioFile, saved: tuple[type, ...], data: Any) -> object:
    """The packed state, with the events that its score depends on. A job had just one target."""
    target = next((name for one in file.objectives for name in one.target), "")
    if isinstance(data, dict) and isinstance(agenda := data.get("agenda"), list):
        data = data | {"agenda": [_step(step, target) for step in agenda]}
    sky: Sky = Unpacker(saved).unpack(data, State)
    events = [event for plane in sky.planes for event in _deeds(plane, target)]
    two_seaters = {plane.name for plane in sky.planes if plane.model.is_two_seater}
    for plane in sorted(sky.planes, key=_order_of_going):
        if plane.fate:
            two_seaters.discard(plane.name)
            fate = replace(plane.fate, is_two_seater_on_table=bool(two_seaters))
            sky = sky.with_plane(replace(plane, fate=fate))
            events += [Event(verb, plane.name) for verb in EXITS if EXITS[verb] is fate.ending]
    return pack(replace(sky, events=tuple(events)))


def _step(step: Any, target: str) -> object:
    match step:
        case {"$": "Wreckage"}:
            return {KIND: "Blast"}
        case {"job": dict(job)}:
            kind = "Bombing" if job.get(KIND) == "AegBombing" else job.get(KIND)
            return step | {"job": job | {KIND: kind, "targets": [target]}}
    return step


def _deeds(plane: Plane, target: str) -> Iterator[Event]:
    watch, seen = plane.part(Watch), Event("watch", plane.name, target)
    yield from _times(Event("bomb", plane.name, target), (plane.part(Rack) or Rack()).hits)
    passes = (plane.part(Camera) or Camera()).passes
    yield from _times(Event("photograph", plane.name, target), passes)
    if watch and watch.best:
        yield from _times(seen, watch.best)
        yield from (Event("lose-sight", plane.name), *_times(seen, watch.run))


def _times(event: Event, count: int) -> list[Event]:
    need(count <= _MOST_CARDS, f"{event.who} has done more than a game has time for")
    return [event] * count


def _order_of_going(plane: Plane) -> tuple[tuple[int, int], bool, bool]:
    return plane.gone_at or (0, 0), plane.ending is Ending.DESTROYED, plane.model.is_scout
