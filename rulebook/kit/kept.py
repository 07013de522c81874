"""Demos and the reader's device, which stores texts by name: a browser's storage, or a folder."""

import json
from collections.abc import MutableMapping
from dataclasses import replace

from airsim import BadInput, Edition
from rulebook.kit.demo import Demo, Inputs
from rulebook.kit.screen import Screen

FORMAT = 1

Device = MutableMapping[str, str]


def opened(demo: Demo, edition: Edition, device: Device, given: Inputs | None = None) -> Screen:
    """The demo as it was left, under any inputs given. If that cannot be, it says why."""
    try:
        left = _inputs(device[_key(demo)]) if demo.is_kept and _key(demo) in device else {}
    except BadInput as error:
        return replace(Screen.open(demo, edition, _shelved(demo, device)), error=str(error))
    return Screen.open(demo, edition, {**left, **_shelved(demo, device), **(given or {})})


def worked(screen: Screen, device: Device, name: str, event: str) -> Screen:
    """Apply one event, and store what is to be kept."""
    demo = screen.run.demo
    shelved = _shelved(demo, device)
    after = screen.after(name, event, shelved)
    if after.error:
        return after
    for control, shelf in demo.shelves.items():
        if after.run.inputs[control] != shelved.get(control, ""):
            device[shelf] = after.run.inputs[control]
    if demo.is_kept:
        record = {"format": FORMAT, "demo": demo.name, "inputs": after.run.own_changes}
        device[_key(demo)] = json.dumps(record)
    return after


def caught_up(screen: Screen, edition: Edition, device: Device) -> Screen:
    """The same demo, if the reader's rules or anything that it shares have changed meanwhile."""
    run, shelved = screen.run, _shelved(screen.run.demo, device)
    if edition is run.edition and shelved.items() <= run.inputs.items():
        return screen
    try:
        return Screen.open(run.demo, edition, run.changed | shelved)
    except BadInput as error:
        return Screen(run, f"This cannot follow your house rules, so it is as it was. {error}")


def _key(demo: Demo) -> str:
    return f"kept.{demo.name}"


def _shelved(demo: Demo, device: Device) -> dict[str, str]:
    return {name: device[shelf] for name, shelf in demo.shelves.items() if shelf in device}


def _inputs(text: str) -> dict[str, str]:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        record = None
    match record:
        case {"format": int(version)} if version > FORMAT:
            raise BadInput("What was kept here is from a newer Rulebook, so this is a fresh one.")
        case {"format": 1, "inputs": dict(inputs)}:
            return {name: str(value) for name, value in inputs.items()}
    raise BadInput("What was kept here is damaged, so this is a fresh one.")
