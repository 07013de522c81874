"""One file that holds everything on the reader's device, and the page for it."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from airsim import BadInput, words
from airsim.formats import limits
from airsim.formats.envelope import Format
from rulebook.kit import wording
from rulebook.kit.actions import Action, Change, Files, Held, Upload
from rulebook.kit.controls import Control
from rulebook.kit.drills import progress
from rulebook.kit.drills.progress import Progress
from rulebook.kit.guide import guide
from rulebook.kit.house_rules import changes as house
from rulebook.kit.keeping import my_games, storage, ticks, wipes
from rulebook.kit.result import Download, Prompt, Result, Rows
from rulebook.kit.taps import Button, Buttons

MOST_BYTES = 20_000_000
MOST_TEXTS = 2000

_MAKE, _REPLACE, _ADD, _CANCEL = "make", "replace", "add", "cancel"
_JOINED: dict[str, Any] = {progress.SHELF: Progress, **dict.fromkeys(ticks.SHELVES, ticks.Ticks)}
_SHELVES = (
    house.SHELF,
    *_JOINED,
    my_games.SHELF,
    "club-scenarios",
    "tonight.game",
    "tonight.club",
    "tonight.sheets",
)
FORMAT = Format("backup", MOST_BYTES)


@dataclass(frozen=True)
class Backup:
    """The device's texts, by name. Each has a format of its own, which is checked as it is used."""

    texts: Mapping[str, str]

    @classmethod
    def from_text(cls, text: str | bytes) -> Backup:
        texts = FORMAT.read(text).get("backup")
        if not isinstance(texts, dict):
            raise BadInput("This is not a backup. A single game or campaign opens in its chapter.")
        if len(texts) > MOST_TEXTS:
            raise BadInput(f"This backup holds too much: the limit is {MOST_TEXTS:,} items.")
        for name, held in texts.items():
            if not wipes.is_storable(name, held):
                raise BadInput(f"This backup is damaged, at {words.quoted(name)}.")
        return cls({name: held for name, held in texts.items() if held})

    def to_text(self) -> str:
        text = FORMAT.write(1, backup=self.texts)
        limits.check_size(text, MOST_BYTES, "backup")
        return text

    def clashes(self, other: Backup) -> list[str]:
        """The names of the work that both hold, in versions that cannot be joined."""
        joined = self._joined(other)
        both = (name for name in self.texts if name in other.texts and name not in joined)
        return [name for name in both if _is_work(name) and self.texts[name] != other.texts[name]]

    def with_missing(self, other: Backup) -> Backup:
        return Backup({**other.texts, **self.texts, **self._joined(other)})

    def with_all(self, other: Backup) -> Backup:
        theirs = {name: other.texts[name] for name in self.clashes(other)}
        return Backup({**self.with_missing(other).texts, **theirs})

    def _joined(self, other: Backup) -> dict[str, str]:
        """The records that both hold and that add up, where both can be read."""
        joined = {}
        for shelf, kind in _JOINED.items():
            with suppress(KeyError, BadInput):
                ours, theirs = (kind.from_text(backup.texts[shelf]) for backup in (self, other))
                joined[shelf] = str(ours.merged(theirs))
        return joined


def controls() -> dict[str, Control]:
    return {
        "files": Files(".json", MOST_BYTES, label="Restore from a backup"),
        "action": Action(),
        "offered": Held(),
        "said": Held(cleared_by=("action",)),
        "device": Held("{}", shelf=storage.EVERYTHING),
    }


def show(
    *, files: tuple[Upload, ...], action: str, offered: str, said: str, device: str
) -> Result | Change:
    here = Backup(json.loads(device))
    if files:
        return Change(offered=json.dumps(_opened(*files).texts))
    if action == _CANCEL:
        return Change(offered="")
    if offered:
        return _restoring(here, Backup(json.loads(offered)), action)
    work = list(filter(_is_work, here.texts))
    barred = "" if work else "There is nothing to back up yet."
    file = None
    if action == _MAKE:
        name = f"rulebook-backup-{datetime.now().astimezone():%Y-%m-%d}.json"
        file, said = Download(f"Download {name}", name, here.to_text()), "It is ready to download."
    listing = _listed("On this device", work)
    standing = f"You have work in {words.amount(len(listing.rows), 'chapter')} on this device."
    return Result(
        Buttons("", Button("Make a backup", _MAKE, barred, is_main=True)),
        file,
        listing,
        ruling=said or (standing if work else "Nothing is kept on this device yet."),
        facts={"kept": work},
        share={},
    )


def _restoring(here: Backup, backup: Backup, action: str) -> Result | Change:
    clashes = here.clashes(backup)
    if clashes and action not in (_REPLACE, _ADD):
        return Result(
            Prompt("This device and the backup hold different versions of some work."),
            Buttons(
                "",
                Button("Use the backup’s", _REPLACE, wipes=True),
                Button("Keep this device’s", _ADD, wipes=True),
                Button("Cancel", _CANCEL),
            ),
            _listed("Where they differ", clashes),
            ruling="Either way, whatever only one of them holds is kept.",
            facts={"clashes": clashes},
            hide=["files"],
            share={},
        )
    after = here.with_all(backup) if action == _REPLACE else here.with_missing(backup)
    said = "Nothing on this device had to change." if after == here else "The backup is restored."
    return Change(device=json.dumps(after.texts, sort_keys=True), offered="", said=said)


def _opened(file: Upload, *others: Upload) -> Backup:
    if others:
        raise BadInput("Choose one backup at a time.")
    try:
        return Backup.from_text(file.content)
    except BadInput as error:
        raise BadInput(f"{words.quoted(file.name)}: {error} Nothing was changed.") from None


def _is_work(name: str) -> bool:
    return name in _SHELVES or name.startswith(storage.PREFIX)


def _listed(title: str, names: Iterable[str]) -> Rows:
    homes = {demo: entry.title for entry in guide().chapters.values() for demo in entry.demos}
    found: dict[str, list[str]] = {}
    for name in names:
        demo = name.removeprefix(storage.PREFIX)
        chapter = homes.get(demo) or wording.label(demo.partition(".")[0])
        found.setdefault(chapter, []).append(wording.label(demo.rpartition(".")[2]).lower())
    rows = ((chapter, ", ".join(found[chapter])) for chapter in sorted(found))
    return Rows(title, ("Chapter", "What"), rows)
