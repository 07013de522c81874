"""The boxed game's optional rules, and the club's own."""

import re
from functools import partial

from airsim import BadInput, words
from airsim.frozen import replace
from airsim.wings.scenarios.schema import OptionalRule, RollTime, RuleEntry, ScenarioFile
from rulebook.kit.result import Note
from rulebook.tools.designer import editing
from rulebook.tools.designer.page import Offer, Page

_OPTIONAL = {
    OptionalRule.ALTITUDE: "Altitude",
    OptionalRule.AIM: "Aim",
    OptionalRule.TAILING: "Tailing",
    OptionalRule.COLLISIONS: "Collisions",
    OptionalRule.BLIND_SPOT: "Rear gun's blind spot",
}
_ROLLS = {None: "When a player asks", RollTime.SET_UP: "At set-up", RollTime.EACH_TURN: "Each turn"}
_ROW = re.compile(r"(\d+(?: *- *\d+)?)\s*(?:[:.|=)]|- )?\s*(.*)")
_UNENFORCED = (
    "The game shows your own rules and rolls on their tables, but cannot enforce them: "
    "the players apply them, and bots ignore them."
)


def fill(page: Page) -> None:
    page.views.append(Note(_UNENFORCED))
    if isinstance(page.part, RuleEntry):
        _rule(page, page.name, page.part)
    else:
        _rules(page)


def _rules(page: Page) -> None:
    page.prompt = "Which optional rules are in, and which of your own?"
    page.switches("play_with", _OPTIONAL)
    page.buttons(
        "Our own rules",
        *(Offer(name, page.to("rules", n)) for n, name in enumerate(page.file.rules)),
        page.adding("+ Add a rule", RuleEntry("To be written."), "rules", name="Our rule"),
    )


def _rule(page: Page, name: str, entry: RuleEntry) -> None:
    page.prompt = "A rule of your own"
    page.text("name", "Name", name, partial(_renamed, page.file, name))
    page.text("text", "The rule", then=partial(_worded, page), lines=True)
    page.text(
        "table",
        "A dice table, if it has one: a line for each roll",
        "\n".join(f"{roll}: {result}" for roll, result in entry.table.items()),
        lambda typed: page.edited(table=_table(typed), roll=entry.roll if typed else None),
        hint="1-4: Clear\n5-6: Low cloud",
        lines=True,
    )
    if entry.table:
        page.pick("roll", "Roll on it", _ROLLS, entry.roll)
    page.finish_part()


def _renamed(file: ScenarioFile, old: str, typed: str) -> ScenarioFile:
    new = editing.name_from(typed, file.rules.keys() - {old})
    return replace(file, rules=editing.renamed(file.rules, old, new))


def _worded(page: Page, typed: str) -> ScenarioFile:
    if not typed:
        raise BadInput("A rule needs some words. To be rid of it, tap Remove.")
    return page.edited(text=typed)


def _table(typed: str) -> dict[str, str]:
    rows: dict[str, str] = {}
    for line in filter(None, map(str.strip, words.straightened(typed).splitlines())):
        if not (row := _ROW.fullmatch(line)) or not row[2]:
            raise BadInput(f"{words.quoted(line)} needs a roll and its result, as in 1-4: Clear.")
        if (roll := row[1].replace(" ", "")) in rows:
            raise BadInput(f"A roll of {roll} has two lines. Keep one.")
        rows[roll] = row[2]
    return rows
