"""Demos and the reader's device, which stores texts by name: a browser's storage, or a folder.

Other tabs write to the same device, so a screen is checked against it before anything is stored.
"""

import json
from collections.abc import Iterable, Mapping, MutableMapping

from airsim import BadInput, Edition, Referee, saves
from airsim.formats import limits
from airsim.formats.envelope import Format
from airsim.frozen import replace
from airsim.game.match import edition_from, edition_text
from rulebook.kit import reader
from rulebook.kit.actions import Action
from rulebook.kit.controls import Text
from rulebook.kit.demo import Demo, Inputs, Run
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import wipes
from rulebook.kit.result import Download, Prompt, Result
from rulebook.kit.screen import Screen
from rulebook.kit.taps import ADD, Button, Buttons, Moves

PREFIX = "kept."
# The shelf that stands for all the texts on the device, as a JSON object.
EVERYTHING = "*"
OVERTAKEN = "This had moved on in another tab, so your last tap was not used. Here is the latest."

Device = MutableMapping[str, str]

_DISCARD = Button("Discard it and start afresh", "discard")
FORMAT = Format("record", saves.MOST_BYTES)


class _Unopened(Demo):
    """Stands in for a demo whose record cannot be opened, so that no stray tap overwrites it."""

    def __init__(self, demo: Demo, record: str) -> None:
        super().__init__(demo.name, self._show, {"action": Action()}, is_kept=True)
        self.demo, self._record = demo, limits.storable(record)

    def _show(self, referee: Referee, action: str) -> Result:
        return Result(
            Prompt("What you kept here cannot be opened."),
            Buttons("", _DISCARD),
            Download("Download it as it is", f"{self.name}.json", self._record),
            ruling="It stays on this device until you discard it.",
        )


def opened(demo: Demo, edition: Edition, device: Device, given: Inputs | None = None) -> Screen:
    """The demo as it was left, under any inputs given. If that cannot be, it says why."""
    demo = demo.on(edition, device)
    record = _record(demo, device)
    screen = _reopened(demo, edition, record, {**_shelved(demo, device), **(given or {})})
    return _shown(screen, device, record)


def answered(
    screen: Screen, edition: Edition, device: Device, events: Iterable[tuple[str, str]]
) -> Screen:
    """What a host shows next, given the events that have come from this screen."""
    if not is_behind(screen, device):
        screen = caught_up(screen, edition, device)
    for name, event in events:
        if not _is_withdrawn(screen, name, event):
            screen = worked(screen, device, name, event)
        if screen.error == OVERTAKEN:
            return replace(caught_up(screen, edition, device), error=OVERTAKEN)
    return caught_up(screen, edition, device)


def worked(screen: Screen, device: Device, name: str, event: str) -> Screen:
    """Apply one event, and store what is to be kept. A screen that is behind only catches up."""
    run, demo = screen.run, _demo_of(screen)
    if is_behind(screen, device):
        return _overtaken(screen, device, name, event)
    if name == wipes.TAKE_BACK:
        wipes.take_back(device, demo.name, event)
        return opened(demo, run.edition, device, None if demo.is_kept else run.own_changes)
    if isinstance(run.demo, _Unopened):
        if event != ADD + _DISCARD.move:
            return screen
        wipes.write(device, demo.name, {PREFIX + demo.name: ""}, "discarding it")
        return opened(demo, run.edition, device)
    after = screen.after(name, event, _shelved(demo, device))
    if after.error:
        return _shown(after, device, screen.record)
    if is_behind(screen, device):  # Another kernel wrote while this one was working.
        return _overtaken(screen, device, name, event)
    texts = _to_store(after.run, device)
    if texts and (cause := wipes.cause_of(screen, after.run, name, event)):
        below = (o.value for f in after.fields(Zone.BELOW) if f.name == name for o in f.options)
        wipes.write(device, demo.name, texts, cause, is_below=event in below)
    else:
        device.update(texts)
    return _shown(after, device, texts.get(PREFIX + demo.name, ""))


def has_entries(demo: Demo, device: Mapping[str, str]) -> bool:
    """Does its record hold more than settings? One that cannot be read may."""
    record = device.get(PREFIX + demo.name, "")
    try:
        inputs = read(record)[0] if record else {}
    except BadInput:
        return True
    # An input that it no longer has is the list of an earlier format.
    return any(isinstance(demo.controls.get(name, Moves()), Moves) for name in inputs)


def is_behind(screen: Screen, device: Device) -> bool:
    """Has the demo been worked elsewhere, or given way to another, since this screen was made?"""
    if (demo := _demo_of(screen)).on(screen.run.edition, device) is not demo:
        return True
    return _record(screen.run.demo, device) != screen.record


def caught_up(screen: Screen, edition: Edition, device: Device) -> Screen:
    """The same demo, if it, the reader's rules or anything that it shares has changed meanwhile."""
    run, shelved = screen.run, _shelved(screen.run.demo, device)
    if is_behind(screen, device):
        return opened(_demo_of(screen), edition, device)
    if edition is run.edition and shelved.items() <= run.inputs.items():
        return screen
    if isinstance(run.demo, _Unopened):
        return opened(run.demo.demo, edition, device)
    try:
        if run.demo.is_kept:
            return _shown(
                Screen(run.demo.run(edition, run.changed | shelved)), device, screen.record
            )
        return _shown(Screen.open(run.demo, edition, run.changed | shelved), device, "")
    except BadInput as error:
        return replace(screen, error=screen.error or _left_behind(error))


def _reopened(demo: Demo, edition: Edition, record: str, given: Inputs) -> Screen:
    if not record:
        return Screen.open(demo, edition, given)
    try:
        left, then = read(record)
        inputs = {**left, **given}
        try:
            return Screen(demo.run(edition, inputs))
        except BadInput as error:
            return Screen(demo.run(edition_from(then), inputs), _left_behind(error))
    except BadInput as error:
        return Screen(_Unopened(demo, record).run(edition), str(error))


def _overtaken(screen: Screen, device: Device, name: str, event: str) -> Screen:
    """The latest. What was typed goes into it too, if nobody else has typed in that box."""
    latest = opened(_demo_of(screen), screen.run.edition, device)
    is_typed = isinstance(latest.run.demo.controls.get(name), Text)
    if is_typed and latest.run.inputs[name] == screen.run.inputs.get(name):
        return worked(latest, device, name, event)
    return replace(latest, error=OVERTAKEN)


def _is_withdrawn(screen: Screen, name: str, event: str) -> bool:
    """Is this the second half of a double tap, on a button that the first has taken away?"""
    is_a_button = isinstance(screen.run.demo.controls.get(name), Action | Moves)
    return is_a_button and not screen.option(name, event)


def _shown(screen: Screen, device: Device, record: str) -> Screen:
    return replace(screen, record=record, added=wipes.fields(device, screen.run.demo.name))


def _to_store(run: Run, device: Device) -> dict[str, str]:
    texts = {shelf: run.inputs[name] for name, shelf in run.demo.shelves.items()}
    texts |= json.loads(texts.pop(EVERYTHING, "{}"))
    texts = {shelf: text for shelf, text in texts.items() if text != device.get(shelf, "")}
    return texts | {PREFIX + run.demo.name: _written(run)} if run.demo.is_kept else texts


def _demo_of(screen: Screen) -> Demo:
    demo = screen.run.demo
    return demo.demo if isinstance(demo, _Unopened) else demo


def _left_behind(error: BadInput) -> str:
    return f"This cannot follow your house rules, so it keeps the rules that it had. {error}"


def _record(demo: Demo, device: Device) -> str:
    return device.get(PREFIX + demo.name, "") if demo.is_kept else ""


def _shelved(demo: Demo, device: Device) -> dict[str, str]:
    shelves = device
    if EVERYTHING in demo.shelves.values():
        names = sorted(device.keys() - {reader.ADDRESS, wipes.PREFIX + demo.name})
        shelves = {EVERYTHING: json.dumps({name: text for name in names if (text := device[name])})}
    return {name: shelves[shelf] for name, shelf in demo.shelves.items() if shelf in shelves}


def _written(run: Run) -> str:
    record = {"format": FORMAT.version, "demo": run.demo.name, "inputs": run.own_changes}
    return json.dumps(record | {"edition": json.loads(edition_text(run.edition))})


def read(text: str) -> tuple[dict[str, str], str]:
    """The inputs, and the edition under which they last made sense."""
    record = FORMAT.read(text)
    if not isinstance(inputs := record.get("inputs"), dict):
        raise BadInput("This record is damaged.")
    texts = {name: str(value) for name, value in inputs.items()}
    return texts, json.dumps(record.get("edition", {}))
