"""What each side has come to do, and what ends the game."""

from functools import partial
from typing import NamedTuple

from airsim import words
from airsim.frozen import replace
from airsim.wings.scenarios.club_rules import end_told
from airsim.wings.scenarios.entry_checks import MOST_PLANES, MOST_TURNS
from airsim.wings.scenarios.reading import SUITS
from airsim.wings.scenarios.schema import (
    ALL,
    EndEntry,
    GroundKind,
    ObjectiveEntry,
    ObjectiveKind,
    OptionalRule,
    PassCard,
    ScenarioFile,
    ScoreEntry,
    SideEntry,
    Where,
)
from airsim.wings.setup.formation import Role
from airsim.wings.setup.table import Side
from rulebook.kit.result import Note
from rulebook.tools.designer import editing, wording
from rulebook.tools.designer.page import Offer, Page, counted, numerals
from rulebook.tools.designer.steps import forces, ground, points


class _Job(NamedTuple):
    """A kind of objective, with the deed that its first points are for, and the kit it needs."""

    label: str
    deed: str
    kit: Role | None = None


_JOBS = {
    ObjectiveKind.BOMB: _Job("Bomb a target", "bomb", Role.BOMBER),
    ObjectiveKind.STRAFE: _Job("Strafe the ground", "target neutralised"),
    ObjectiveKind.PHOTOGRAPH: _Job("Take a photograph", "good picture", Role.CAMERA),
    ObjectiveKind.OBSERVE: _Job("Observe and report", "report", Role.OBSERVER),
    ObjectiveKind.DIRECT_GUNS: _Job("Direct the guns", "directing card", Role.RADIO),
    ObjectiveKind.BURST: _Job("Burst a balloon", "balloon destroyed"),
    ObjectiveKind.REACH: _Job("Get there and back", "return"),
    ObjectiveKind.DAMAGE: _Job("Wreck it with guns and bombs", "damage"),
    ObjectiveKind.PICK_UP: _Job("Land and pick someone up", "passenger home", Role.PICK_UP),
    ObjectiveKind.BUST: _Job("Stop a train", "halt"),
}
_CARDS = {
    None: "As in the booklet",
    PassCard.STRAIGHT: "A straight",
    PassCard.STALL: "A stall",
    PassCard.ANY: "Any card",
}
_EDGES = {
    Where.OWN: "Their own edge",
    Where.LEFT: "The edge on their left",
    Where.RIGHT: "The edge on their right",
    Where.ENEMY: "The enemy's edge",
    Where.ANY: "Any edge",
}
_HIGHEST = 14


def fill(page: Page) -> None:
    match page.part:
        case SideEntry():
            _new_objective(page, page.side)
        case ObjectiveEntry() as one:
            _objective(page, one)
        case EndEntry() as end:
            _end(page, end)
        case _:
            _mission(page, page.file)


def _mission(page: Page, file: ScenarioFile) -> None:
    page.prompt = "What have they come to do?"
    for side in Side:
        page.buttons(
            f"The {file.name_of(side)} must…",
            *(
                Offer(_told(one), page.to("objectives", n))
                for n, one in enumerate(file.objectives)
                if one.side is side
            ),
            Offer("+ Add an objective", page.to("sides", side)),
        )
    page.buttons(
        "The game ends early when…",
        *(
            Offer(words.capitalised(end_told(file, end, end.side)), page.to("ends", n))
            for n, end in enumerate(file.ends)
        ),
        page.adding("+ Add an ending", EndEntry(lost=ALL), "ends"),
    )
    turns = {0: "As usual", **counted(1, MOST_TURNS)}
    page.pick(
        "turns", "The last turn", turns, file.turns or 0, lambda n: page.edited(turns=n or None)
    )
    if not file.objectives:
        page.views.append(Note("With no objective it is a dogfight, and only planes score."))


def _told(one: ObjectiveEntry) -> str:
    targets = words.listed(one.target, "or" if one.secret else "and")
    return f"{words.capitalised(one.do)}: {targets}"


def _new_objective(page: Page, side: Side) -> None:
    page.prompt = f"What must the {page.file.name_of(side)} do?"
    place = page.to("objectives", len(page.file.objectives))
    page.buttons(
        "",
        *(Offer(job.label, place, partial(_with_job, page, side, k)) for k, job in _JOBS.items()),
    )
    page.buttons("", Offer("Never mind", page.to()))
    page.views.append(
        Note("It comes with a target, the kit for it and a point, all yours to change.")
    )


def _with_job(page: Page, side: Side, kind: ObjectiveKind) -> ScenarioFile:
    """With all that the objective needs in order to be played."""
    file = page.file
    taken = {name for one in file.objectives if one.side is side for name in one.target}
    suited = _targets(file, kind)
    targets = [name for name in suited if file.ground[name].side is not side and name not in taken]
    if not targets:
        owner = Side.DEFENDER if kind is ObjectiveKind.BUST else side.enemy
        piece = GroundKind.TRENCH if kind is ObjectiveKind.STRAFE else SUITS[kind][0]
        file = ground.with_piece(page, piece, owner)
        targets = list(file.ground)[-1:]
    one = ObjectiveEntry(kind, tuple(targets[:1]), side)
    first = ScoreEntry(side, "1", for_each=_JOBS[kind].deed, by=side)
    is_scored = any(first.for_each in entry.deeds and entry.by is side for entry in file.score)
    file = replace(
        file, objectives=(*file.objectives, one), score=file.score + (first,) * (not is_scored)
    )
    return _equipped(page, file, one)


def _equipped(page: Page, file: ScenarioFile, one: ObjectiveEntry) -> ScenarioFile:
    """If nobody has the kit, it goes to the plane with most crew that carries nothing."""
    role, planes = _JOBS[one.do].kit, file.sides[one.side].planes
    free = {n: forces.model_of(page, p.type) for n, p in enumerate(planes) if not p.role}
    if not (role and free) or any(plane.role is role for plane in planes):
        return file
    n = max(free, key=lambda n: free[n].crew)
    laden = forces.carrying(planes[n], role, free[n])
    return editing.changed(file, ("sides", one.side, "planes", n), laden)


def _targets(file: ScenarioFile, kind: ObjectiveKind) -> list[str]:
    """The likeliest kinds first."""
    return [name for suits in SUITS[kind] for name, e in file.ground.items() if e.kind is suits]


def _objective(page: Page, one: ObjectiveEntry) -> None:
    file = page.file
    page.prompt = f"{_JOBS[one.do].label}: which, for the {file.name_of(one.side)}?"
    page.switches("target", {name: name for name in _targets(file, one.do)})
    if len(one.target) > 1 or one.secret or any(file.ground[n].count > 1 for n in one.target):
        page.switch("secret", "Only one counts, picked in secret", one.secret)
    if one.do is ObjectiveKind.REACH:
        page.pick("leave_by", "Then leave by", _EDGES, one.leave_by)
    if one.do not in (ObjectiveKind.PICK_UP, ObjectiveKind.BUST):
        page.pick("card", "The card that counts", _CARDS, one.card)
        _heights(page, one.heights)
    if role := _JOBS[one.do].kit:
        able = [plane.type for plane in file.sides[one.side].planes if plane.role is role]
        load = wording.LOADS[role]
        page.views.append(Note(f"{load}: {words.listed(able)}. Change that under Forces."))
    page.finish_part()


def _heights(page: Page, heights: tuple[int, ...]) -> None:
    """Heights need the altitude rules, so choosing any switches those on."""

    def between(low: int, high: int) -> ScenarioFile:
        file = page.edited(heights=tuple(range(low, high + 1)) if low else ())
        needed = (OptionalRule.ALTITUDE,) * bool(low)
        return replace(file, play_with=tuple(dict.fromkeys((*file.play_with, *needed))))

    low, high = min(heights, default=0), max(heights, default=0)
    levels = {0: "Any", **counted(1, _HIGHEST)}
    page.pick("lowest", "Lowest altitude", levels, low, lambda n: between(n, max(n, high)))
    if heights:
        page.pick("highest", "Highest", counted(low, _HIGHEST), high, partial(between, low))


def _end(page: Page, end: EndEntry) -> None:
    file = page.file
    page.prompt = f"The game ends when {end_told(file, end, end.side)}."
    losers = wording.sides_or_either(file)
    causes = {(side, ""): f"{name}: planes lost" for side, name in losers.items()}
    # Film is developed after the game, and the rest are known only then.
    causes |= {
        (side, deed): label
        for (side, deed), label in points.deed_labels(file).items()
        if editing.deeds_on_offer(file)[side, deed] and deed != "good picture"
    }
    page.pick(
        "cause",
        "What ends it",
        causes,
        (end.side, end.if_),
        lambda new: page.edited(side=new[0], if_=new[1], lost="" if new[1] else ALL, target=""),
    )
    if end.lost:
        page.pick("lost", "How many", {ALL: "All", **numerals(1, MOST_PLANES)}, end.lost)
    else:
        page.pick("count", "How many", counted(1, 30), end.count)
        points.ask_for_target(page, end.side, end.if_)
    page.finish_part()
