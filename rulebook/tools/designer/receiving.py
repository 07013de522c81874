"""Taking a scenario from a link or a file, once the reader has seen what it is."""

from airsim import BadInput, Referee, words
from airsim.formats import limits
from airsim.wings.scenarios import checking
from rulebook.kit.actions import Action, Change, Files, Held, Upload
from rulebook.kit.controls import Control, Text
from rulebook.kit.result import Link, Links, Note, Prompt, Result
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views import sharing
from rulebook.tools import club_scenarios
from rulebook.tools.club_scenarios.opening import opened
from rulebook.tools.club_scenarios.shelf import Shelf
from rulebook.tools.designer import preview

RECEIVER = sharing.Receiver("designer", "designer.receive")
ONWARD = Links(
    "It is kept on this device.",
    [Link("Set it up, brief the sides, score it or play it", club_scenarios.PAGE, "")],
)
CONTROLS: dict[str, Control] = {
    "link": Text(limit=2 * sharing.LONGEST_CODE, label="Paste a link", cleared_by=("files",)),
    "files": Files(".yaml,.yml,.txt", label="Or choose a scenario's file"),
    "uploaded": Held(cleared_by=("link", "files")),
    "accepted": Held(cleared_by=("link", "files")),
    "action": Action(),
    "stored": Held(shelf=club_scenarios.SHELF),
}

_ACCEPT, _DECLINE = "accept", "decline"


def show(
    referee: Referee,
    *,
    link: str,
    files: tuple[Upload, ...],
    uploaded: str,
    accepted: str,
    action: str,
    stored: str,
) -> Result | Change:
    shelf = Shelf.from_text(stored)
    if files:
        return Change(uploaded=_text_of(*files))
    if action == _DECLINE:
        return Change(link="", uploaded="")
    if not (link.strip() or uploaded):
        if kept := shelf.get(accepted):
            return Result(ONWARD, ruling=f"{kept.title} is yours.", allowed=True, share={})
        return Result(ruling="Nothing is kept until you have seen it and said yes.", share={})
    try:
        text = uploaded or sharing.text_in(link, checking.MOST_BYTES)
    except BadInput as error:
        return Result(ruling=error, allowed=False, share={})
    if mistakes := [words.capitalised(str(m)) for m in checking.mistakes(text, referee.edition)]:
        ruling = "It cannot be played, so it was not kept. Its author can mend what is below."
        facts = {"mistakes": mistakes}
        return Result(*map(Note, mistakes), ruling=ruling, allowed=False, facts=facts, share={})
    scenario = opened(text, referee.edition)
    if action == _ACCEPT:
        return Change(stored=shelf.adding(scenario), accepted=scenario.id, link="", uploaded="")
    kept = shelf.get(scenario.id)
    if kept and kept.text == scenario.text:
        label, ruling = "Accept", "You have this scenario already."
    elif kept:
        label, ruling = "Replace mine", "You keep another scenario of this name, which would go."
    else:
        label, ruling = "Accept", "It would join the scenarios on this device."
    accept = Button(label, _ACCEPT, is_main=True, wipes=bool(kept))
    return Result(
        Prompt(f"Keep {words.quoted(scenario.title)}?"),
        Buttons("", accept, Button("No thanks", _DECLINE)),
        *preview.first_look(referee.aside(), scenario),
        ruling=ruling,
        facts={"title": scenario.title},
        hide=("link", "files"),
        share={},
    )


def _text_of(file: Upload, *others: Upload) -> str:
    if others:
        raise BadInput("Choose one file at a time.")
    limits.check_size(file.content, checking.MOST_BYTES, "scenario")
    if not (text := limits.decoded(file.content)).strip():
        raise BadInput(f"{words.quoted(file.name)} is empty.")
    return text
