"""The reader's record in the drills: what is due, and moving it to another device."""

from collections.abc import Iterator
from itertools import islice

from airsim import BadInput, Edition, words
from airsim.formats import limits
from rulebook.kit.actions import Action, Change, Files, Held, Upload
from rulebook.kit.controls import Control
from rulebook.kit.drills.progress import MOST_BYTES, SHELF, Progress, is_known
from rulebook.kit.guide import guide
from rulebook.kit.result import Download, Link, Links, Note, Result, Rows, View
from rulebook.kit.taps import Button, Buttons

_CLEAR = "clear"
_MOST_DUE, _MOST_DRILLS = 10, 2


def controls() -> dict[str, Control]:
    return {
        "files": Files(".json,.txt", label="Import a record from a file"),
        "action": Action(),
        "record": Held(shelf=SHELF),
    }


def show(
    edition: Edition, *, files: tuple[Upload, ...], action: str, record: str
) -> Result | Change:
    if action == _CLEAR:
        return Change(record="")
    so_far, trouble = Progress.salvaged(record)
    if files:
        for file in files:
            so_far = so_far.merged(_imported(file))
        return Change(record=so_far)
    barred = "" if record else "There is nothing to forget."
    afresh = Buttons("", Button("Start afresh", _CLEAR, barred, wipes=True))
    if trouble:
        copy = Download("Download it as it is", "progress-unreadable.json", record)
        ruling = f"{trouble} Import a copy, or start afresh. The drills work meanwhile."
        return Result(afresh, copy, ruling=ruling, allowed=False)
    tested = {rule: each for rule, each in so_far.rules.items() if is_known(rule)}
    due = [rule for rule, each in tested.items() if each.is_due or each.is_back]
    rows = [(edition.rule(rule).title, each.right, each.wrong) for rule, each in tested.items()]
    others = len(so_far.rules) - len(tested)
    return Result(
        afresh,
        *_due(edition, due[:_MOST_DUE]),
        Note(f"And {len(due) - _MOST_DUE} more, once you have done these.")
        if due[_MOST_DUE:]
        else None,
        Rows("Your record", ("Rule", "Right", "Wrong"), sorted(rows, key=lambda r: (-r[2], r[0]))),
        Note(f"It also holds {words.amount(others, 'rule')} that this book lacks.")
        if others
        else None,
        Download("Export to a file", "progress.json", str(so_far)) if so_far.rules else None,
        ruling=_standing(len(tested), len(due)),
        facts={"tested": len(tested), "due": due},
    )


def _standing(tested: int, due: int) -> str:
    if not tested:
        return "Nothing yet. Try “Test yourself” at the end of any chapter."
    return f"Tested on {words.amount(tested, 'rule')}, with {due or 'none'} due for another go."


def _due(edition: Edition, due: list[str]) -> Iterator[View]:
    for rule in due:
        # A scenario that is only on this device has no chapter to link to.
        home = guide().homes.get(rule)
        drills = islice(guide().drills_on(rule), _MOST_DRILLS if home else 0)
        links = [Link("Read the rule", home, rule)] if home else []
        links += [guide().link_to(name, "test yourself") for name in drills]
        yield Links(f"Due: {edition.rule(rule).title}", links)


def _imported(file: Upload) -> Progress:
    try:
        if not (text := limits.text_of(file.content, MOST_BYTES, "record of progress")):
            raise BadInput("It is empty.")
        return Progress.from_text(words.straightened(text))
    except BadInput as error:
        raise BadInput(f"{words.quoted(file.name)}: {error} Nothing was changed.") from None
