"""Taking on a club's rules from a link or a file, once the member has seen what they change."""

from airsim import BadInput, Edition, words
from airsim.formats import yaml_text
from rulebook.kit import reader
from rulebook.kit.actions import Action, Change, Files, Held, Upload
from rulebook.kit.controls import Control, Text
from rulebook.kit.house_rules import differences
from rulebook.kit.house_rules.changes import SHELF, HouseRules, in_force
from rulebook.kit.result import Note, Prompt, Result
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views import sharing
from rulebook.tools.house_rules import links
from rulebook.tools.house_rules.sheet import tables_of

_ACCEPT, _ADD, _DECLINE = "accept", "add", "decline"


def controls() -> dict[str, Control]:
    return {
        "link": Text(limit=2 * sharing.LONGEST_CODE, label="Paste a link", cleared_by=("files",)),
        "files": Files(".yaml,.yml,.txt", label="Or choose an edition file"),
        "uploaded": Held(cleared_by=("link", "files")),
        "action": Action(),
        "stored": Held(shelf=SHELF),
    }


def show(
    *, link: str, files: tuple[Upload, ...], uploaded: str, action: str, stored: str
) -> Result | Change:
    book = reader.built_in()
    now, trouble = in_force(book, stored)
    if action == _DECLINE:
        return Change(link="", uploaded="")
    try:
        if files:
            return Change(uploaded=from_file(*files))
        if not (link or uploaded):
            whose = "the book’s rules" if now is book else f"the house rules of {now.name}"
            return Result(ruling=f"This device plays by {whose}.", share={})
        offer = links.from_link(link) if link else HouseRules.from_text(uploaded)
        offered = offer.over(book)
    except BadInput as error:
        return _refused(error)
    mine = HouseRules() if trouble else HouseRules.from_text(stored)
    if action in (_ACCEPT, _ADD):
        taken = mine.joined_by(offer) if action == _ADD else offer
        taken.over(book)
        return Change(stored=taken, link="", uploaded="")
    changed = differences.between(now, offered)
    lost = [now.rule(rule).title for rule in mine.rules if rule not in offer.rules]
    choices = [Button("Accept", _ACCEPT, is_main=True, wipes=True), Button("No thanks", _DECLINE)]
    if lost:
        choices.insert(1, Button("Add to mine", _ADD, wipes=True))
    return Result(
        Prompt(f"Play by the house rules of {offered.name or 'this club'}?"),
        Buttons("", *choices),
        Note(f"Accept drops your own changes to {words.listed(lost)}.") if lost else None,
        *tables_of(changed, offered, ("Now", "Theirs")),
        ruling=f"This would change {words.amount(len(changed), 'rule')} on this device."
        if changed
        else "You already play by these rules.",
        facts={"club": offered.name, "changed": list(changed)},
        hide=("link", "files"),
        share={},
    )


def from_file(file: Upload, *others: Upload) -> HouseRules:
    if others:
        raise BadInput("Choose one file at a time.")
    return HouseRules.from_edition(Edition.from_data(yaml_text.from_bytes(file.content)))


def _refused(error: BadInput) -> Result:
    mistakes = [words.capitalised(line) for line in str(error).splitlines()]
    is_one = len(mistakes) == 1
    return Result(
        *(() if is_one else map(Note, mistakes)),
        ruling=f"Nothing was changed. {mistakes[0] if is_one else 'Mend the mistakes below.'}",
        allowed=False,
        facts={"mistakes": mistakes},
        share={},
    )
