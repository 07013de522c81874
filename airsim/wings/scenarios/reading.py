"""From a file as it was typed to one in which every name is exact, and nothing is left implied."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from airsim import words
from airsim.errors import BadInput, find
from airsim.formats import yaml_text
from airsim.formats.fields import Reader
from airsim.formats.yaml_text import Outline
from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Power, aircraft
from airsim.wings.scenarios import forces
from airsim.wings.scenarios.mixing import OBJECTIVES
from airsim.wings.scenarios.schema import (
    BY_LOT,
    LAST_FLYING,
    SURVIVOR,
    Circumstance,
    EndEntry,
    ExitEntry,
    GroundKind,
    How,
    ObjectiveEntry,
    ObjectiveKind,
    ScenarioFile,
    ScoreEntry,
    SideEntry,
    StartEntry,
    Where,
)
from airsim.wings.scenarios.values import rule_of
from airsim.wings.setup.table import Side

_UNITS = (GroundKind.TARGET, GroundKind.MACHINE_GUN, GroundKind.ARCHIE, GroundKind.TRENCH)
# The kinds of ground at which each objective can be done.
SUITS = dict.fromkeys(ObjectiveKind, _UNITS) | {
    ObjectiveKind.STRAFE: (*_UNITS, *(kind for kind in GroundKind if kind.is_booklet_group)),
    ObjectiveKind.BURST: (GroundKind.BALLOON,),
    ObjectiveKind.REACH: (GroundKind.ZONE,),
    ObjectiveKind.DAMAGE: (GroundKind.TARGET,),
    ObjectiveKind.PICK_UP: (GroundKind.TARGET,),
    ObjectiveKind.BUST: (GroundKind.TRAIN,),
}
_SIDES_OWN = (SURVIVOR, LAST_FLYING)


@lru_cache(maxsize=4)
def outline_of(text: str) -> Outline:
    """Kept, since the designer reads each draft twice. Do not change it."""
    return yaml_text.parse(text)


def reader_of(data: Outline) -> Reader:
    """One that knows the sides by the names that the file gives them."""
    typed = data.items() if isinstance(data, dict) else ()
    sides = next((value for key, value in typed if words.key(key) == "sides"), {})
    names = [str(name) for name in sides][:2] if isinstance(sides, dict) else []
    if any(words.key(name) == side.enemy for name, side in zip(names, Side, strict=False)):
        names.reverse()
    known = dict(zip(names, Side, strict=False))
    usual = {side.value: side for side in Side if side not in map(words.key, known)}
    return Reader(data, {Side: known | usual})


def read(reader: Reader) -> ScenarioFile | None:
    """The file, with its sides in order and its names spelt as they were first given."""
    if (file := reader.read_as(ScenarioFile)) is None:
        return None
    if len(file.sides) != len(Side):
        reader.note("A scenario needs two sides, each by its name under “sides”.", "sides")
    sides = dict.fromkeys(Side, SideEntry())
    for name, entry in list(file.sides.items())[:2]:
        if side := reader.names[Side].get(name):
            sides[side] = replace(entry, name="" if words.key(name) == side else name)
    file = replace(file, sides={side: _with_turns(entry) for side, entry in sides.items()})
    return _Names(reader, file).settled()


def as_clubs(referee: Referee, file: ScenarioFile) -> ScenarioFile:
    """With each side's power, and a rule of the club's for each award that cites no other."""
    file = replace(file, club_chapter=f"club-{words.slug(file.title)}")
    exits = (*file.exits, *_free_exits(file.objectives))

    def rule(entry: ScoreEntry | ExitEntry, name: str) -> str:
        return entry.rule or ("" if rule_of([entry.vp]) else f"{file.club_chapter}.{name}")

    sides = {side: _with_types(referee, file, entry) for side, entry in file.sides.items()}
    first, second = (_power(referee, file, entry) for entry in sides.values())
    if first or second:
        first = first or next(power for power in Power if power is not second)
        second = next(power for power in Power if power is not first)
    powers = dict(zip(sides, (first, second), strict=True))
    return replace(
        file,
        sides={side: replace(entry, power=powers[side]) for side, entry in sides.items()},
        score=tuple(replace(e, rule=rule(e, f"points-{n}")) for n, e in enumerate(file.score, 1)),
        exits=tuple(
            replace(e, rule=rule(e, f"exit-{n}"), type=e.type and _type(referee, file, e.type))
            for n, e in enumerate(exits, 1)
        ),
    )


def _with_turns(side: SideEntry) -> SideEntry:
    def exact(start: StartEntry) -> StartEntry:
        return replace(start, turn=BY_LOT) if words.key(start.turn) == words.key(BY_LOT) else start

    planes = (replace(entry, start=entry.start and exact(entry.start)) for entry in side.planes)
    return replace(side, start=exact(side.start), planes=tuple(planes))


def _with_types(referee: Referee, file: ScenarioFile, side: SideEntry) -> SideEntry:
    planes = (replace(entry, type=_type(referee, file, entry.type)) for entry in side.planes)
    return replace(side, planes=tuple(planes))


def _type(referee: Referee, file: ScenarioFile, name: str) -> str:
    """Its full name, if it has one. Any other is for the checks to judge."""
    with suppress(BadInput):
        kinds = (forces.SCOUT, forces.BOMBING_SCOUT, forces.TWO_SEATER)
        return find("aircraft", name, (*file.aircraft, *kinds, *file.options))
    with suppress(BadInput):
        return aircraft(referee.aside(), name).name
    return name


def _power(referee: Referee, file: ScenarioFile, side: SideEntry) -> Power | None:
    """As it is given, or named, or else that of its first plane."""
    named = (power for power in Power if side.name.casefold().startswith(power.casefold()[:4]))
    if power := side.power or next(named, None):
        return power
    for entry in side.planes[:1]:
        with suppress(BadInput):
            return forces.model_named(referee.aside(), file, entry.type).power
    return None


def _free_exits(objectives: Iterable[ObjectiveEntry]) -> list[ExitEntry]:
    """A plane that was told to leave by another edge has not fled."""
    return [
        ExitEntry("0", one.side, How.OTHER_EDGE, if_=(Circumstance.OBJECTIVE_MET,))
        for one in objectives
        if one.do is ObjectiveKind.REACH and one.leave_by is not Where.OWN
    ]


class _Names:
    """Looks up the pieces and deeds that a file's entries name, and adds objectives for them."""

    def __init__(self, reader: Reader, file: ScenarioFile) -> None:
        self.reader, self.file = reader, file
        self.deeds = dict.fromkeys(
            deed for kind in ObjectiveKind for deed in OBJECTIVES[kind].deeds
        )
        self.objectives: list[ObjectiveEntry] = []

    def settled(self) -> ScenarioFile:
        file = self.file
        ground = {
            name: replace(entry, near=self._piece(entry.near, "ground", name, "near"))
            for name, entry in file.ground.items()
        }
        for n, one in enumerate(file.objectives):
            named = (self._piece(name, "objectives", n, "target") for name in one.target)
            self.objectives.append(replace(one, target=self._pieces(one.do, named)))
        score = tuple(self._score(n, entry) for n, entry in enumerate(file.score))
        ends = tuple(self._end(n, entry) for n, entry in enumerate(file.ends))
        file = replace(file, ground=ground, written_objectives=len(file.objectives))
        return replace(file, objectives=tuple(self.objectives), score=score, ends=ends)

    def _piece(self, name: str, *path: str | int) -> str:
        with self.reader.at(*path):
            return name and find("piece", name, self.file.ground)
        return name

    def _pieces(self, kind: ObjectiveKind, names: Iterable[str]) -> tuple[str, ...]:
        """With each group as its pieces, unless they are strafed, and so counted together."""
        ground = {} if kind is ObjectiveKind.STRAFE else self.file.ground
        each = (ground[name].names(name) if name in ground else [name] for name in names)
        return tuple(dict.fromkeys(piece for pieces in each for piece in pieces))

    def _deed(self, name: str, *path: str | int) -> str:
        with self.reader.at(*path):
            return name and find("deed", name, (*self.deeds, *_SIDES_OWN))
        return name

    def _score(self, n: int, entry: ScoreEntry) -> ScoreEntry:
        entry = replace(
            entry,
            for_each=self._deed(entry.for_each, "score", n, "for_each"),
            if_=self._deed(entry.if_, "score", n, "if"),
            if_no=tuple(self._deed(deed, "score", n, "if_no") for deed in entry.if_no),
            target=self._piece(entry.target, "score", n, "target"),
        )
        is_own = bool(entry.for_each or entry.if_) != entry.vp.startswith("-")
        likely, by = entry.to if is_own else entry.to.enemy, entry.by
        for deed in entry.deeds:
            by = self._doer(deed, entry.target, by, likely, "score", n)
        return replace(entry, by=by)

    def _end(self, n: int, entry: EndEntry) -> EndEntry:
        deed = self._deed(entry.if_, "ends", n, "if")
        target = self._piece(entry.target, "ends", n, "target")
        number = words.read_number(entry.lost)
        lost = entry.lost.casefold() if number is None else words.number(number)
        if deed:
            self._doer(deed, target, entry.side, Side.ATTACKER, "ends", n)
        return replace(entry, if_=deed, target=target, lost=lost)

    def _doer(self, deed: str, target: str, by: Side | None, likely: Side, *at: str | int) -> Side:
        """The side that does a deed. If no objective has it, one is added."""
        ground = self.file.ground
        if deed not in self.deeds or (target and target not in ground):
            return by or likely
        able = {
            one.side
            for one in self.objectives
            if deed in OBJECTIVES[one.do].deeds
            and (not target or {target, *ground[target].names(target)} & {*one.target})
        }
        written = {one.side for one in self.file.objectives} & able
        side = by or (written.pop() if len(written) == 1 else likely)
        if target and not (by or able) and ground[target].side is side and side is Side.ATTACKER:
            side = side.enemy
        if side not in able:
            with self.reader.at(*at):
                self._imply(deed, target, side)
        return side

    def _imply(self, deed: str, target: str, side: Side) -> None:
        ground = self.file.ground
        pieces = [target] if target else [n for n in ground if ground[n].side is not side]
        kinds = [kind for kind in ObjectiveKind if deed in OBJECTIVES[kind].deeds]
        for kind in kinds:
            suited = [name for name in pieces if ground[name].kind in SUITS[kind]]
            plain = [name for name in suited if ground[name].kind is SUITS[kind][0]]
            if suited:
                return self._add(
                    kind, side, suited if kind is ObjectiveKind.STRAFE else plain or suited
                )
        needed = words.listed(dict.fromkeys(k for kind in kinds for k in SUITS[kind][:4]), "or")
        raise BadInput(
            f"Nobody can do this: {words.quoted(deed)} needs an enemy’s {needed} under “ground”."
        )

    def _add(self, kind: ObjectiveKind, side: Side, names: list[str]) -> None:
        targets = self._pieces(kind, names)
        for n, one in enumerate(self.objectives):
            if n >= len(self.file.objectives) and (one.do, one.side) == (kind, side):
                self.objectives[n] = replace(one, target=(*one.target, *targets))
                return
        self.objectives.append(ObjectiveEntry(kind, targets, side))
