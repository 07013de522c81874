"""Work that an event has wiped out. It is set aside on the device, so that it can be taken back."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping, MutableMapping
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import lru_cache

from airsim import BadInput, saves
from airsim.formats import limits
from airsim.formats.envelope import Format
from airsim.frozen import replace
from rulebook.kit.actions import Files, Held
from rulebook.kit.demo import NAME, Run
from rulebook.kit.fields import Field, FieldOption, Look, Zone
from rulebook.kit.rolling import DICE, SEED
from rulebook.kit.screen import Screen
from rulebook.kit.taps import UNDO, Moves, Spots

PREFIX = "wiped."
# The name of the event, which no control can have.
TAKE_BACK = "take back"

MOST_WIPES = 5
# Of all but the latest, since a browser has about 5 MB for the whole book.
_MOST_LETTERS = 300_000
# What a demo holds is only its place and its settings, up to this many letters.
_TRIFLE = 100
_LONGEST_NAME = 200
_SLIP, _EARLIER = "Was that a slip?", "Go back to earlier work"

Texts = Mapping[str, str]
FORMAT = Format("record", saves.MOST_BYTES)


@dataclass(frozen=True)
class Wipe:
    """`texts` are the device's, from just before it. `left` is the digest of what replaced them.

    Its button goes at the top of the demo, unless the one that caused it `is_below` the picture.
    """

    cause: str
    when: str
    texts: Texts
    left: str
    is_below: bool = False

    def is_untouched(self, device: Texts) -> bool:
        """Has nothing been done since?"""
        return digest(_texts(device, self.texts)) == self.left


def cause_of(before: Screen, after: Run, name: str, event: str) -> str:
    """What to call this event if it wiped out work, and otherwise nothing."""
    run, pressed = before.run, before.option(name, event)
    control = run.demo.controls.get(name)
    if not _has_work(run) or after.inputs == run.inputs:
        return ""
    if isinstance(control, Files):
        return "opening a file"
    if (pressed and pressed.wipes) or _loses_work(run, after, is_undo=event == UNDO):
        label = pressed.label if pressed else control.title(name) if control else name
        return "“{}”".format(label.partition("\n")[0])  # Without a button's small print.
    return ""


def write(
    device: MutableMapping[str, str], demo: str, texts: Texts, cause: str, *, is_below: bool = False
) -> None:
    """Put `texts` on the device, having first set aside those that they replace."""
    _replace(
        device,
        demo,
        texts,
        [replace(_wipe(device, texts, cause), is_below=is_below), *of(device, demo)],
    )


def take_back(device: MutableMapping[str, str], demo: str, event: str) -> None:
    """Bring back what a button of `fields` offers. Any work done since is set aside in its turn."""
    wipes = list(of(device, demo))
    if chosen := next((wipe for wipe in wipes if digest(wipe.texts) == event), None):
        wipes.remove(chosen)
        if not chosen.is_untouched(device):
            wipes.insert(0, _wipe(device, chosen.texts, "going back"))
        _replace(device, demo, chosen.texts, wipes)


def fields(device: Texts, demo: str) -> tuple[Field, ...]:
    """The latest wipe is in plain view until work goes on. Then it joins the others in the fold."""
    wipes, found = list(of(device, demo)), []
    if wipes and wipes[0].is_untouched(device):
        latest = wipes.pop(0)
        button = FieldOption(digest(latest.texts), f"Take back {latest.cause}", wipes=True)
        zone = Zone.BELOW if latest.is_below else Zone.TOP
        found.append(Field(TAKE_BACK, Look.BUTTONS, _SLIP, options=(button,), zone=zone))
    if wipes:
        buttons = tuple(FieldOption(digest(w.texts), f"Before {w.cause}, {w.when}") for w in wipes)
        found.append(Field(TAKE_BACK, Look.BUTTONS, _EARLIER, options=buttons, zone=Zone.MORE))
    return tuple(found)


def of(device: Texts, demo: str) -> tuple[Wipe, ...]:
    """The latest first. A record that cannot be read stops no demo, and offers nothing."""
    try:
        return _read(device[PREFIX + demo]) if PREFIX + demo in device else ()
    except BadInput:
        return ()


def digest(texts: Texts) -> str:
    return f"{zlib.crc32(chr(0).join(texts[name] for name in sorted(texts)).encode()):08x}"


def is_storable(name: str, text: object) -> bool:
    """In Jupyter the name is a file's, so one from outside must not lead anywhere else."""
    is_a_name = len(name.encode()) <= _LONGEST_NAME and bool(NAME.fullmatch(name))
    return is_a_name and isinstance(text, str)


def _has_work(run: Run) -> bool:
    typed = (*_lists(run), *run.demo.shelves, DICE)
    return any(run.inputs[name] for name in typed) or _letters_held(run) > _TRIFLE


def _loses_work(before: Run, after: Run, *, is_undo: bool) -> bool:
    """Have entries gone, or the dice that went with them, or most of what the demo held?"""
    entries = [name for name in (*_lists(before), DICE) if before.inputs[name]]
    if entries and before.inputs[SEED] != after.inputs[SEED]:
        return True
    if not is_undo and not all(after.inputs[n].startswith(before.inputs[n]) for n in entries):
        return True
    return _letters_held(before) > max(_TRIFLE, 2 * _letters_held(after))


def _lists(run: Run) -> list[str]:
    return [name for name, control in run.demo.own.items() if isinstance(control, Moves | Spots)]


def _letters_held(run: Run) -> int:
    return sum(len(run.inputs[n]) for n, own in run.demo.own.items() if isinstance(own, Held))


def _texts(device: Texts, names: Iterable[str]) -> dict[str, str]:
    return {name: limits.storable(device.get(name, "")) for name in names}


def _wipe(device: Texts, texts: Texts, cause: str) -> Wipe:
    now = datetime.now().astimezone()
    return Wipe(cause, f"{now.day} {now:%b, %H:%M}", _texts(device, texts), digest(texts))


def _replace(device: MutableMapping[str, str], demo: str, texts: Texts, wipes: list[Wipe]) -> None:
    wipes = wipes[:MOST_WIPES]
    while sum(len(text) for wipe in wipes[1:] for text in wipe.texts.values()) > _MOST_LETTERS:
        wipes.pop()
    device[PREFIX + demo] = FORMAT.write(wipes=list(map(asdict, wipes)))
    device.update(texts)


@lru_cache(maxsize=8)
def _read(text: str) -> tuple[Wipe, ...]:
    wipes = FORMAT.read(text).get("wipes")
    return tuple(map(_from_data, wipes if isinstance(wipes, list) else [wipes]))


def _from_data(data: object) -> Wipe:
    match data:
        case {
            "cause": str(cause),
            "when": str(when),
            "texts": dict(texts),
            "left": str(left),
            **rest,
        } if all(is_storable(name, text) for name, text in texts.items()):
            return Wipe(cause, when, texts, left, rest.get("is_below") is True)
    raise BadInput("This record is damaged.")
