"""The list of the scenarios on a device: choosing one, opening a file, and removing one."""

from airsim import BadInput, Edition, Referee, words
from airsim.formats import limits
from airsim.wings.scenarios import checking
from rulebook.kit.actions import Action, Change, Files, Held, Once, Upload
from rulebook.kit.controls import Choice, Control
from rulebook.kit.result import Download, Note, Result
from rulebook.kit.taps import Button, Buttons
from rulebook.tools.club_scenarios import SHELF
from rulebook.tools.club_scenarios.opening import opened
from rulebook.tools.club_scenarios.shelf import KeptScenario, Shelf

_REMOVE, _DISCARD = "remove ", "discard"


class _Picked(Once, Held):
    """What was just picked from the menu. The shelf remembers it, for every tab and demo."""


CONTROLS: dict[str, Control] = {
    "scenario": _Picked(),
    "files": Files(".yaml,.yml,.txt", label="Open a scenario’s file"),
    "action": Action(),
    "stored": Held(shelf=SHELF),
}


def show(
    referee: Referee, *, scenario: str, files: tuple[Upload, ...], action: str, stored: str
) -> Result | Change:
    try:
        shelf = Shelf.from_text(stored)
    except BadInput as error:
        return Change(stored="") if action == _DISCARD else _unreadable(stored, error)
    if files:
        return _with_files(shelf, files, referee.edition)
    if scenario or action:
        return Change(stored=shelf.without(action.removeprefix(_REMOVE)).choosing(scenario))
    if not (chosen := shelf.chosen):
        return Result(ruling="No scenario is kept on this device yet.", share={})
    titles = {kept.id: kept.title for kept in sorted(shelf.scenarios, key=lambda kept: kept.id)}
    mistakes = _mistakes(chosen, referee.edition)
    return Result(
        Buttons("", Button("Remove it", _REMOVE + chosen.id, wipes=True)),
        *(Note(words.capitalised(mistake)) for mistake in mistakes),
        Download("Download its file", f"{chosen.id}.yaml", chosen.text),
        ruling=_standing(chosen, len(titles), can_be_played=not mistakes),
        allowed=False if mistakes else None,
        facts={"chosen": chosen.id, "kept": list(titles)},
        controls={"scenario": Choice(titles, chosen.id, label="Scenario")},
        share={},
    )


def _mistakes(kept: KeptScenario, edition: Edition) -> list[str]:
    """House rules or a restored backup can leave a kept scenario with some."""
    try:
        opened(kept.text, edition)
    except BadInput as error:
        return str(error).splitlines()
    return []


def _standing(chosen: KeptScenario, count: int, *, can_be_played: bool) -> str:
    if not can_be_played:
        return f"“{chosen.title}” cannot be played under this device’s rules, as it stands."
    kept = words.amount(count, "scenario")
    return f"This page is now about “{chosen.title}”. This device keeps {kept}."


def _with_files(shelf: Shelf, files: tuple[Upload, ...], edition: Edition) -> Change:
    """All of the files, or none."""
    for file in files:
        try:
            limits.check_size(file.content, checking.MOST_BYTES, "scenario")
            shelf = shelf.adding(opened(limits.decoded(file.content), edition))
        except BadInput as error:
            raise BadInput(f"Nothing was changed. {file.name}: {error}") from None
    return Change(stored=shelf)


def _unreadable(stored: str, error: BadInput) -> Result:
    return Result(
        Buttons("", Button("Discard it and start afresh", _DISCARD, wipes=True)),
        Download("Download it as it is", "club-scenarios.json", stored),
        ruling=f"{error} It stays on this device until you discard it.",
        allowed=False,
        hide=["files"],
        share={},
    )
