"""Demos and the reader's device, which stores texts by name: a browser's storage, or a folder."""

import json
from collections.abc import MutableMapping
from dataclasses import replace

from airsim import BadInput, Edition, Referee, intake, saves
from airsim.game.match import edition_from
from rulebook.kit.actions import Action
from rulebook.kit.demo import Demo, Inputs, Run
from rulebook.kit.result import Download, Prompt, Result
from rulebook.kit.screen import Screen
from rulebook.kit.taps import ADD, Button, Buttons

FORMAT = 1

Device = MutableMapping[str, str]

_DISCARD, _KEEP, _AFRESH = "discard", "keep", "afresh"


class _Unopened(Demo):
    """Stands in for a demo whose record cannot be opened, so that no stray tap overwrites it."""

    def __init__(self, demo: Demo, record: str) -> None:
        super().__init__(demo.name, self._show, {"action": Action()}, is_kept=True)
        self.demo, self._record = demo, intake.storable(record)

    def _show(self, referee: Referee, action: str) -> Result:
        copy = Download("Download it as it is", f"{self.name}.json", self._record)
        if action == _DISCARD:
            choices = Buttons("", Button("Keep it", _KEEP), Button("Yes, discard it", _AFRESH))
            return Result(Prompt("Discard what you kept here, for good?"), choices, copy)
        return Result(
            Prompt("What you kept here cannot be opened."),
            Buttons("", Button("Discard it and start afresh", _DISCARD)),
            copy,
            ruling="It stays on this device until you discard it.",
        )


def opened(demo: Demo, edition: Edition, device: Device, given: Inputs | None = None) -> Screen:
    """The demo as it was left, under any inputs given. If that cannot be, it says why."""
    shelved = _shelved(demo, device)
    if not (demo.is_kept and _key(demo) in device):
        return Screen.open(demo, edition, {**shelved, **(given or {})})
    record = device[_key(demo)]
    try:
        left, then = _read(record)
        inputs = {**left, **shelved, **(given or {})}
        try:
            return Screen(demo.run(edition, inputs))
        except BadInput as error:
            return Screen(demo.run(edition_from(then), inputs), _left_behind(error))
    except BadInput as error:
        return Screen(_Unopened(demo, record).run(edition), str(error))


def worked(screen: Screen, device: Device, name: str, event: str) -> Screen:
    """Apply one event, and store what is to be kept."""
    demo = screen.run.demo
    if isinstance(demo, _Unopened):
        if event != ADD + _AFRESH:
            return replace(screen.after(name, event), error=screen.error)
        after = Screen.open(demo.demo, screen.run.edition, _shelved(demo.demo, device))
        device[_key(demo)] = _written(after.run)
        return after
    shelved = _shelved(demo, device)
    after = screen.after(name, event, shelved)
    if after.error:
        return after
    for control, shelf in demo.shelves.items():
        if after.run.inputs[control] != shelved.get(control, ""):
            device[shelf] = after.run.inputs[control]
    if demo.is_kept:
        device[_key(demo)] = _written(after.run)
    return after


def caught_up(screen: Screen, edition: Edition, device: Device) -> Screen:
    """The same demo, if the reader's rules or anything that it shares have changed meanwhile."""
    run, shelved = screen.run, _shelved(screen.run.demo, device)
    if edition is run.edition and shelved.items() <= run.inputs.items():
        return screen
    if isinstance(run.demo, _Unopened):
        return opened(run.demo.demo, edition, device)
    try:
        if run.demo.is_kept:
            return Screen(run.demo.run(edition, run.changed | shelved))
        return Screen.open(run.demo, edition, run.changed | shelved)
    except BadInput as error:
        return replace(screen, error=screen.error or _left_behind(error))


def _left_behind(error: BadInput) -> str:
    return f"This cannot follow your house rules, so it keeps the rules that it had. {error}"


def _key(demo: Demo) -> str:
    return f"kept.{demo.name}"


def _shelved(demo: Demo, device: Device) -> dict[str, str]:
    return {name: device[shelf] for name, shelf in demo.shelves.items() if shelf in device}


def _written(run: Run) -> str:
    record = {"format": FORMAT, "demo": run.demo.name, "inputs": run.own_changes}
    return json.dumps(record | {"edition": rules} if (rules := run.edition.data) else record)


def _read(text: str) -> tuple[dict[str, str], str]:
    """The inputs, and the edition under which they last made sense."""
    record = intake.record(text, saves.MOST_BYTES, "record", FORMAT)
    if not isinstance(inputs := record.get("inputs"), dict):
        raise BadInput("This record is damaged.")
    texts = {name: str(value) for name, value in inputs.items()}
    return texts, json.dumps(record.get("edition", {}))
