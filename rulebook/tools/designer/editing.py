"""Changing one part of a scenario's file, and whatever depends on that part.

A path leads to a part by fields' names, by sides, and by places in a list or among names.
"""

import dataclasses
from collections.abc import Iterable, Mapping
from itertools import count
from string import ascii_uppercase
from typing import Any, TypeVar

from airsim import BadInput, words
from airsim.formats.fields import KeyPath
from airsim.frozen import replace
from airsim.wings.scenarios.entry_checks import LONGEST_NAME
from airsim.wings.scenarios.mixing import OBJECTIVES
from airsim.wings.scenarios.schema import LAST_FLYING, SURVIVOR, EndEntry, ScenarioFile, ScoreEntry
from airsim.wings.setup.table import Side

T = TypeVar("T")


def part_at(whole: Any, path: KeyPath) -> Any:
    """None if there is no such part."""
    for step in path:
        whole = _parts(whole).get(_key(whole, step))
    return whole


def changed(file: ScenarioFile, path: KeyPath, new: object) -> ScenarioFile:
    edited: ScenarioFile = _changed(file, path, new)
    return edited


def without(file: ScenarioFile, path: KeyPath) -> ScenarioFile:
    holder = part_at(file, path[:-1])
    parts = _parts(holder)
    del parts[_key(holder, path[-1])]
    return changed(file, path[:-1], _rebuilt(holder, parts))


def renamed(parts: Mapping[str, T], old: str, new: str) -> dict[str, T]:
    return {new if name == old else name: part for name, part in parts.items()}


def name_from(typed: str, others: Iterable[str] = ()) -> str:
    """Raises `BadInput` unless it can be a name beside those others."""
    name = " ".join(words.straightened(typed).split())
    if not words.slug(name) or len(name) > LONGEST_NAME:
        raise BadInput(f"A name needs a letter or a number, and {LONGEST_NAME} at most.")
    if words.slug(name) in map(words.slug, others):
        raise BadInput(f"{words.quoted(name)} is taken. Use another name.")
    return name


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Trench, then Trench B. A number would make it one of a group."""
    slugs = set(map(words.slug, taken))
    endings = (f" {letter * n}" for n in count(1) for letter in ascii_uppercase[1:])
    if words.slug(name) not in slugs:
        return name
    return next(name + ending for ending in endings if words.slug(name + ending) not in slugs)


def deeds_on_offer(file: ScenarioFile) -> dict[tuple[Side | None, str], tuple[str, ...]]:
    """What each side can do for points, with the targets at which it can be done."""
    found: dict[tuple[Side | None, str], tuple[str, ...]] = {}
    for one in file.objectives:
        for deed in OBJECTIVES[one.do].deeds:
            found[one.side, deed] = (*found.get((one.side, deed), ()), *one.target)
    return found | {(side, deed): () for side in Side for deed in (SURVIVOR, LAST_FLYING)}


def tidied(file: ScenarioFile) -> ScenarioFile:
    """Without whatever speaks of a piece, an objective or a type of aircraft that has gone."""
    ground = {
        name: entry if entry.near in ("", *file.ground) else replace(entry, near="", within="")
        for name, entry in file.ground.items()
    }
    objectives = tuple(
        replace(one, target=left)
        for one in file.objectives
        if (left := tuple(name for name in one.target if name in ground)) or not one.target
    )
    flown = {entry.type for entry in file.planes}
    file = replace(file, ground=ground, objectives=objectives)
    offered = deeds_on_offer(file)

    def can_be_done(entry: ScoreEntry | EndEntry, by: Side | None, *deeds: str) -> bool:
        doers = [by] if by else list(Side)
        return all(
            any(entry.target in ("", *offered[s, deed]) for s in doers if (s, deed) in offered)
            for deed in filter(None, deeds)
        )

    return replace(
        file,
        aircraft={name: own for name, own in file.aircraft.items() if name in flown},
        score=tuple(entry for entry in file.score if can_be_done(entry, entry.by, *entry.deeds)),
        ends=tuple(end for end in file.ends if can_be_done(end, end.side, end.if_)),
    )


def _changed(whole: Any, path: KeyPath, new: object) -> Any:
    if not path:
        return new
    parts, key = _parts(whole), _key(whole, path[0])
    return _rebuilt(whole, parts | {key: _changed(parts[key], path[1:], new)})


def _parts(whole: Any) -> dict[Any, Any]:
    if dataclasses.is_dataclass(whole):
        return {field.name: getattr(whole, field.name) for field in dataclasses.fields(whole)}
    if isinstance(whole, Mapping):
        return dict(whole)
    return dict(enumerate(whole)) if isinstance(whole, tuple) else {}


def _key(whole: object, step: str | int) -> object:
    if isinstance(whole, Mapping) and isinstance(step, int):
        return dict(enumerate(whole)).get(step)
    return step


def _rebuilt(like: Any, parts: dict[Any, Any]) -> Any:
    if isinstance(like, tuple):
        return tuple(parts.values())
    return parts if isinstance(like, Mapping) else replace(like, **parts)
