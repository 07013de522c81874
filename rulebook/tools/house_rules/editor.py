"""Finding the rules that are open to dispute, and changing one."""

from collections.abc import Mapping

from airsim import BadInput, Edition, catalogue, words
from airsim.catalogue import Rule
from airsim.figures import Status
from rulebook.kit import reader
from rulebook.kit.actions import Action, Change, Filled, Held
from rulebook.kit.controls import Choice, Control
from rulebook.kit.guide import guide
from rulebook.kit.house_rules import differences
from rulebook.kit.house_rules.changes import SHELF, HouseRules
from rulebook.kit.result import Prompt, Result, View
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.rules import RuleCards
from rulebook.tools.house_rules import form
from rulebook.tools.house_rules.effects import effects

_EVERY_CHAPTER = "all"
_DISPUTED, _STAND_INS, _OURS, _ALL = "disputed", "stand-ins", "ours", "all"
_SAVE, _RESTORE, _BACK = "save", "restore", "back"
_MOST_CARDS = 20


def controls() -> dict[str, Control]:
    showing = {_DISPUTED: "Disputed", _STAND_INS: "Stand-ins", _OURS: "Ours", _ALL: "All"}
    return {
        "system": Choice(lambda _: _systems(), label="Game"),
        "chapter": Held(cleared_by=("system",)),
        "showing": Choice(showing, label="Which rules"),
        "rule": Held(),
        "filled": Filled(),
        "refused": Held(),
        "action": Action(),
        "stored": Held(shelf=SHELF),
    }


def show(
    *,
    system: str,
    chapter: str,
    showing: str,
    rule: str,
    filled: str,
    refused: str,
    action: str,
    stored: str,
) -> Result | Change:
    book = reader.built_in()
    try:
        house = HouseRules.from_text(stored)
        edition = house.over(book)
    except BadInput as error:
        ruling = f"{error} Start afresh under “Your club’s sheet”."
        return Result(ruling=ruling, allowed=False, hide=("system", "showing"))
    if action == _RESTORE:
        return Change(stored=house.with_rule(rule, {}), refused="")
    if action and action != _SAVE:
        return Change(rule="" if action == _BACK else catalogue.entry(action).id, refused="")
    if not rule:
        return _listed(edition, system, chapter, showing)
    if filled:
        try:
            return Change(stored=form.filled_in(house, book, rule, filled), refused="")
        except BadInput:
            return Change(refused=filled[: form.LONGEST_TABLE * 2])
    return _opened(house, book, catalogue.entry(rule).id, refused)


def is_disputed(rule: Rule) -> bool:
    """Is any part of it not simply printed?"""
    return bool(rule.ruling) or _statuses(rule) != {Status.PRINTED}


def _listed(edition: Edition, system: str, chapter: str, showing: str) -> Result:
    chapters = _chapters(system)
    chapter = chapter if chapter in chapters else _EVERY_CHAPTER
    everything = catalogue.system(system).rules
    ids = everything if chapter == _EVERY_CHAPTER else guide().chapters[chapter].rules
    found = [r for r in map(edition.rule, dict.fromkeys(ids)) if _is_wanted(r, showing)]
    # The chapter's own come first, and among them those with something to change.
    homes = guide().homes
    found.sort(key=lambda rule: (homes.get(rule.id) != chapter, not (rule.figures or rule.tables)))
    is_short = len(found) <= _MOST_CARDS or chapter != _EVERY_CHAPTER
    labels = {r.id: f"{r.title} · {_mark(r)}" for r in found}
    menu: dict[str, Control] = {"chapter": Choice(chapters, label="Chapter or scenario")}
    views: list[View] = []
    advice = ""
    if is_short:
        buttons = Buttons("Tap a rule to change it", *(Button(t, i) for i, t in labels.items()))
        views = [buttons, RuleCards(tuple(labels))] if found else []
    else:
        by_title = dict(sorted(labels.items(), key=lambda pair: pair[1]))
        menu["rule"] = Choice({"": "Choose…", **by_title}, label="Or go straight to a rule")
        advice = " Pick a chapter or scenario to read them."
    kind = {
        _DISPUTED: "Not simply printed",
        _STAND_INS: "Made up, in whole or in part",
        _OURS: "Changed or noted by your club",
        _ALL: "In all",
    }[showing]
    return Result(
        *views,
        ruling=f"{kind}: {words.amount(len(found), 'rule')}.{advice}",
        facts={"rules": list(labels)} if is_short else {},
        hide=() if len(_systems()) > 1 else ("system",),
        controls=menu,
    )


def _opened(house: HouseRules, book: Edition, rule_id: str, refused: str) -> Result:
    before, after = house.with_rule(rule_id, {}).over(book), house.over(book)
    rule, is_ours = after.rule(rule_id), rule_id in house.rules
    is_changed = is_ours and rule.is_clubs and rule_id in differences.between(before, after)
    buttons = Buttons(
        "",
        Button("Save", _SAVE, is_main=True),
        Button(
            "Restore",
            _RESTORE,
            "" if is_ours or refused else "You have not changed it.",
            wipes=True,
        ),
        Button("Back to the list", _BACK),
    )
    result = Result(
        Prompt(rule.title),
        buttons,
        RuleCards((rule_id,), is_explained=True),
        *(effects(rule_id, before, after) if is_changed else ()),
        facts={"rule": rule_id, "changes": house.rules.get(rule_id, {})},
        hide=("system", "showing"),
        controls={"filled": form.form_for(rule, refused)},
        ruling=_state(rule, is_ours=is_ours),
        allowed=is_ours or None,
    )
    if refused:
        try:
            form.filled_in(house, book, rule_id, refused)
        except BadInput as error:
            result.ruling, result.allowed = f"Not saved. {_first_few(error)}", False
    return result


def _state(rule: Rule, *, is_ours: bool) -> str:
    if is_ours:
        return "Saved on this device. The whole book now follows it."
    if rule.figures or rule.tables:
        return "You have not changed this rule."
    return "This rule has no figure to change, but you can add your club’s ruling as a note."


def _first_few(error: BadInput, most: int = 3) -> str:
    lines = str(error).splitlines()
    return " ".join(lines[:most]) + (f" And {len(lines) - most} more." if lines[most:] else "")


def _is_wanted(rule: Rule, showing: str) -> bool:
    if showing == _OURS:
        return rule.is_clubs or bool(rule.club_note)
    entry = catalogue.entry(rule.id)
    if showing == _STAND_INS:
        return Status.STAND_IN in _statuses(entry)
    return showing == _ALL or is_disputed(entry)


def _mark(rule: Rule) -> str:
    if rule.is_clubs:
        return "ours"
    if rule.ruling and Status.STAND_IN not in _statuses(rule):
        return f"{rule.status}, with a ruling"
    doubts = [status for status in Status if status in _statuses(rule) - {Status.PRINTED}]
    return f"partly {doubts[-1]}" if doubts and rule.status is Status.PRINTED else rule.status


def _statuses(rule: Rule) -> set[Status]:
    cells = (c for table in rule.tables.values() for row in table.rows for c in row.cells.values())
    return {rule.status, *(figure.status for figure in (*rule.figures.values(), *cells))}


def _systems() -> Mapping[str, str]:
    """In the order of the book."""
    shown = (
        rule.partition(".")[0] for chapter in guide().chapters.values() for rule in chapter.rules
    )
    return {
        name: catalogue.system(name).title for name in dict.fromkeys(shown) or catalogue.systems()
    }


def _chapters(system: str) -> Mapping[str, str]:
    titles = {
        path: chapter.title
        for path, chapter in guide().chapters.items()
        if (path.startswith(f"{system}/") and not chapter.scenario)
        or ("/" not in path and any(rule.startswith(f"{system}.") for rule in chapter.rules))
    }
    return {_EVERY_CHAPTER: "Every chapter", **titles}
