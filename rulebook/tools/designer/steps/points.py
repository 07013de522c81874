"""What scores: deeds, and planes that are lost or leave."""

from functools import partial

from airsim import words
from airsim.frozen import replace
from airsim.wings.scenarios.schema import (
    Circumstance,
    ExitEntry,
    How,
    ScenarioFile,
    ScoreEntry,
    Whom,
)
from airsim.wings.setup.table import Side
from rulebook.kit.result import Note
from rulebook.tools.designer import editing, wording
from rulebook.tools.designer.page import Offer, Page

_EACH, _ONCE, _NEVER = "Each time", "Once", "If never"
_GOINGS = {
    How.DESTROYED: "Is shot down",
    How.LEAVES: "Leaves the table",
    How.OWN_EDGE: "Leaves by its own edge",
    How.OTHER_EDGE: "Leaves by another edge",
    None: "Is shot down or leaves",
}
_CIRCUMSTANCES = {
    Circumstance.OBJECTIVE_MET: "its job is done",
    Circumstance.BOMBS: "it has bombs aboard",
    Circumstance.SMOKE: "it is smoking or burning",
    Circumstance.SCOUT: "it is a scout",
    Circumstance.TWO_SEATER_LEFT: "a two-seater is still up",
}
_Provisos = tuple[tuple[Circumstance, ...], tuple[Circumstance, ...]]


def fill(page: Page) -> None:
    match page.part:
        case ScoreEntry() as entry:
            _deed(page, entry)
        case ExitEntry() as gone:
            _exit(page, gone)
        case _:
            _points(page, page.file)


def deed_labels(file: ScenarioFile) -> dict[tuple[Side | None, str], str]:
    names = wording.sides_or_either(file)
    offered = editing.deeds_on_offer(file)
    return {(side, deed): f"{names[side]}: {wording.deed(deed)}" for side, deed in offered}


def ask_for_target(page: Page, by: Side | None, deed: str) -> None:
    """If the deed can be done at more than one."""
    targets = editing.deeds_on_offer(page.file).get((by, deed), ())
    if len(targets) > 1 or page.part.target:
        options = {"": "Any of them", **{name: name for name in targets}}
        page.pick("target", "At which target", options, page.part.target)


def _points(page: Page, file: ScenarioFile) -> None:
    page.prompt = "What wins it?"
    side, deed = next(iter(editing.deeds_on_offer(file)))
    another = ScoreEntry(side or Side.ATTACKER, "1", deed, by=side)
    page.buttons(
        "Points for deeds",
        *(Offer(_deed_told(file, e), page.to("score", n)) for n, e in enumerate(file.score)),
        page.adding("+ Add points for a deed", another, "score"),
    )
    page.buttons(
        "Points for planes",
        *(Offer(_exit_told(file, e), page.to("exits", n)) for n, e in enumerate(file.exits)),
        page.adding("+ Add points for a plane", ExitEntry("2", how=How.DESTROYED), "exits"),
    )
    page.switches("mechanisms", {one: f"Score by the booklet's {one}" for one in file.mechanisms})
    kill, fled = (page.values.count(f"victory.{rule}.vp") for rule in ("kill", "fled"))
    usual = (
        f"Unless you say otherwise, an enemy shot down is worth {kill} VP and one that leaves "
        f"{fled} VP, or nothing if it goes home with its job done."
    )
    order = " For each plane, a side scores the first line that fits." * (len(file.exits) > 1)
    page.views.append(Note(usual + order))


def _deed_told(file: ScenarioFile, entry: ScoreEntry) -> str:
    told = [f"{entry.vp} VP to the {file.name_of(entry.to)}"]
    if entry.for_each:
        each = "each" if entry.per == "1" else f"every {entry.per} ×"
        told.append(f"for {each} {wording.deed(entry.for_each)}")
    elif entry.if_:
        told.append(f"once, for any {wording.deed(entry.if_)}")
    if entry.if_no:
        told.append(f"if there is no {words.listed(map(wording.deed, entry.if_no), 'or')}")
    return " ".join(told) + f" ({entry.target})" * bool(entry.target)


def _deed(page: Page, entry: ScoreEntry) -> None:
    file, deed = page.file, entry.deeds[0]
    timing = _EACH if entry.for_each else _ONCE if entry.if_ else _NEVER

    def earned(by: Side | None, deed: str, timing: str) -> ScenarioFile:
        return page.edited(
            by=by,
            to=entry.to if by is entry.by else entry.to.enemy,
            for_each=deed * (timing == _EACH),
            if_=deed * (timing == _ONCE),
            if_no=(deed,) * (timing == _NEVER),
            target=entry.target * ((by, deed) == (entry.by, entry.deeds[0])),
        )

    page.prompt = f"{_deed_told(file, entry)}."
    page.pick("deed", "For", deed_labels(file), (entry.by, deed), lambda new: earned(*new, timing))
    timings = {one: one for one in (_EACH, _ONCE, _NEVER)}
    page.pick("timing", "Scored", timings, timing, partial(earned, entry.by, deed))
    ask_for_target(page, entry.by, deed)
    page.number("vp", "VP (a minus is a penalty)")
    page.pick("to", "To the", wording.side_names(file), entry.to)
    if entry.for_each:
        page.number("per", "It takes this many to score", blank="1", more=True)
        page.number("further", "VP for each after the first", blank="", more=True)
        page.number("at_most", "VP in all, at most", blank="", more=True)
    page.finish_part()


def _exit_told(file: ScenarioFile, entry: ExitEntry) -> str:
    whose = f" of the {file.name_of(entry.side)}" if entry.side else ""
    to = "the enemy" if entry.to is Whom.ENEMY else "its own side"
    plane = f"any {entry.type or 'plane'}{whose} that {_GOINGS[entry.how].lower()}"
    only = _provisos_told((entry.if_, entry.if_no))
    return f"{entry.vp} VP to {to} for {plane}" + f", {only}" * bool(only)


def _provisos_told(provisos: _Provisos) -> str:
    told = (
        f"{word} {words.listed((_CIRCUMSTANCES[one] for one in some), joint)}"
        for word, joint, some in zip(("if", "unless"), ("and", "or"), provisos, strict=True)
        if some
    )
    return ", ".join(told)


def _exit(page: Page, entry: ExitEntry) -> None:
    file, n = page.file, int(page.place.path[1])
    page.prompt = f"{_exit_told(file, entry)}."
    page.pick("side", "A plane of", wording.sides_or_either(file), entry.side)
    types = {"": "Any type", **{plane.type: plane.type for plane in file.planes}}
    page.pick("type", "Of this type", types | {entry.type: entry.type or "Any type"}, entry.type)
    page.pick("how", "That", _GOINGS, entry.how, lambda how: page.edited(how=how, reason=""))
    now: _Provisos = (entry.if_, entry.if_no)
    provisos: list[_Provisos] = [((), ()), now]
    provisos += [pair for one in Circumstance for pair in (((one,), ()), ((), (one,)))]
    page.pick(
        "proviso",
        "When",
        {one: words.capitalised(_provisos_told(one)) or "Always" for one in provisos},
        now,
        lambda new: page.edited(if_=new[0], if_no=new[1], reason=""),
    )
    page.number("vp", "VP (a minus is a penalty)")
    page.pick("to", "To", {Whom.ENEMY: "The enemy", Whom.OWN: "Its own side"}, entry.to)
    exits = list(file.exits)
    exits.insert(n - 1, exits.pop(n))
    sooner = Offer("Move up the list", page.to(), lambda: replace(file, exits=tuple(exits)))
    page.finish_part(sooner if n else None)
