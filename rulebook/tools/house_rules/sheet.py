"""The club's sheet: its name, all that it has changed, and the ways to pass that on."""

from collections.abc import Iterator, Mapping

from airsim import BadInput, Edition, words
from airsim.formats import yaml_text
from airsim.frozen import replace
from rulebook.kit import reader
from rulebook.kit.actions import PART, Action, Change, FieldSet, Filled, Held
from rulebook.kit.controls import Control, Text
from rulebook.kit.house_rules import differences
from rulebook.kit.house_rules.changes import SHELF, HouseRules
from rulebook.kit.house_rules.differences import Difference
from rulebook.kit.result import Download, Result, Rows, View
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views import sharing
from rulebook.kit.views.rules import with_ruling
from rulebook.tools.house_rules import links

LONGEST_NAME = 60

_SHARE, _CLEAR = "share", "clear"


def controls() -> dict[str, Control]:
    return {
        "filled": Filled(),
        "site": sharing.SITE,
        "action": Action(),
        "here": Held(shelf=reader.ADDRESS),
        "stored": Held(shelf=SHELF),
    }


def show(*, filled: str, site: str, action: str, here: str, stored: str) -> Result | Change:
    book = reader.built_in()
    if action == _CLEAR:
        return Change(stored="")
    afresh = Button(
        "Start afresh", _CLEAR, "" if stored else "There is nothing to forget.", wipes=True
    )
    try:
        house = HouseRules.from_text(stored)
        edition = house.over(book)
    except BadInput as error:
        copy = Download("Download them as they are", "house-rules.json", stored)
        return Result(Buttons("", afresh), copy, ruling=error, allowed=False, hide=["site"])
    if filled:
        return Change(stored=replace(house, name=_name(filled.partition(PART)[2])))
    changed = differences.between(book, edition)
    barred = "" if house.rules else "Change a rule first."
    link = links.link_to(house, site or here) if action == _SHARE else ""
    return Result(
        Buttons("", Button("Link and QR code", _SHARE, barred, is_main=True), afresh),
        *(sharing.views_of(link, "these house rules") if link else ()),
        *tables_of(changed, edition, ("The book", "Ours")),
        *(_to_take_away(changed, edition) if house.rules else ()),
        ruling=f"{edition.name}: {words.amount(len(changed), 'rule')} changed."
        if house.rules
        else "You have no house rules yet.",
        facts={"club": house.name, "changed": list(changed)},
        controls={"filled": FieldSet(parts={"name": Text(house.name, label="Your club’s name")})},
    )


def tables_of(
    changed: Mapping[str, list[Difference]], edition: Edition, headings: tuple[str, str]
) -> Iterator[Rows]:
    for rule_id, lines in changed.items():
        rows = ((line.what, line.before, line.after) for line in lines)
        yield Rows(edition.rule(rule_id).title, ("", *headings), rows)


def _name(typed: str) -> str:
    if len(name := " ".join(typed.split())) > LONGEST_NAME:
        raise BadInput(f"A club’s name may be {LONGEST_NAME} characters at most.")
    return name


def _to_take_away(changed: Mapping[str, list[Difference]], edition: Edition) -> Iterator[View]:
    lines = [f"House rules of {edition.name}"]
    for rule_id, found in changed.items():
        rule = edition.rule(rule_id)
        lines += ["", f"{rule.title} ({rule.credit})", with_ruling(rule)]
        lines += [f"  {line.what}: {line.after} (the book: {line.before})" for line in found]
    yield Download(
        "Download the sheet to print",
        "house-rules.txt",
        "\n".join([*lines, ""]).encode("utf-8-sig"),
    )
    yield Download("Download the edition file", "club.yaml", yaml_text.written(edition.data))
