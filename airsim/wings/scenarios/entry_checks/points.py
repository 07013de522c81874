"""Checks on what is played for: objectives, points and ways to end."""

from collections.abc import Iterator

from airsim import words
from airsim.figures import Kind
from airsim.formats.fields import KeyPath
from airsim.wings.basics.aircraft import aircraft_names
from airsim.wings.scenarios.entry_checks import (
    MOST_PLANES,
    MOST_VP,
)
from airsim.wings.scenarios.entry_checks.checker import Checker, side_key
from airsim.wings.scenarios.reading import SUITS
from airsim.wings.scenarios.schema import (
    ALL,
    SHOT_AT,
    ExitEntry,
    How,
    ObjectiveEntry,
    ObjectiveKind,
    OptionalRule,
    ScenarioFile,
    Where,
)
from airsim.wings.setup.formation import Role
from airsim.wings.setup.table import Side

_KIT = {
    ObjectiveKind.BOMB: Role.BOMBER,
    ObjectiveKind.PHOTOGRAPH: Role.CAMERA,
    ObjectiveKind.OBSERVE: Role.OBSERVER,
    ObjectiveKind.DIRECT_GUNS: Role.RADIO,
    ObjectiveKind.PICK_UP: Role.PICK_UP,
}
_WATCHES = (ObjectiveKind.OBSERVE, ObjectiveKind.DIRECT_GUNS)
_ONE_TARGET = (ObjectiveKind.PICK_UP, ObjectiveKind.BUST)


class PointChecks(Checker):
    def run(self) -> None:
        for n, one in enumerate(self.file.objectives):
            is_written = n < self.file.written_objectives
            self._objective(one, ("objectives", n) if is_written else ("score",))
        self._passengers()
        self._points()
        self._ends()

    def _objective(self, one: ObjectiveEntry, path: KeyPath) -> None:
        file, whose = self.file, self.file.name_of(one.side)
        self.rule(one.rule, *path)
        for name in one.target:
            if not (entry := file.entry_of(name)):
                continue
            if entry.kind not in SUITS[one.do]:
                suits = words.listed(SUITS[one.do][:4], "or")
                self.note(
                    f"To {one.do} needs a {suits}, and {name} is a {entry.kind}.", *path, "target"
                )
            elif one.do in SHOT_AT and entry.side is one.side:
                enemy = side_key(file, one.side.enemy)
                self.note(
                    f"The {whose} cannot attack their own {name}. Give it “side: {enemy}”.",
                    *path,
                    "target",
                )
            elif entry.when or entry.unless:
                self.note(
                    f"{name} is not always there, so it cannot be an objective.", *path, "target"
                )
        role = _KIT.get(one.do)
        if role and all(plane.role is not role for plane in file.sides[one.side].planes):
            how = "bombs: 2" if role is Role.BOMBER else f"carries: {role}"
            self.note(f"No plane of the {whose} can {one.do}. Give one “{how}”.", *path)
        others = [other for other in file.objectives if other is not one]
        for fault in (*_faults(file, one), *_clashes(one, others)):
            self.note(fault, *path)

    def _passengers(self) -> None:
        fetching = [one.side for one in self.file.objectives if one.do is ObjectiveKind.PICK_UP]
        for side in (side for side in Side if side not in fetching):
            for n, plane in enumerate(self.file.sides[side].planes):
                if plane.role is Role.PICK_UP:
                    path = ("sides", side_key(self.file, side), "planes", n, "carries")
                    self.note("It has nobody to fetch. Give its side “do: pick up”.", *path)

    def _points(self) -> None:
        for n, entry in enumerate(self.file.score):
            path = ("score", n)
            self.conditional(entry, *path)
            self.rule(entry.rule, *path)
            self.number(entry.vp, -MOST_VP, MOST_VP, *path, "vp")
            self.number(entry.per, 1, MOST_VP, *path, "per")
            self.number(entry.further or "0", -MOST_VP, MOST_VP, *path, "further")
            self.number(entry.at_most or "0", -MOST_VP, MOST_VP, *path, "at_most")
            if not entry.deeds or (entry.for_each and entry.if_):
                self.note("Say what earns these points, with “for_each”, “if” or “if_no”.", *path)
            elif (entry.for_each or entry.if_) in entry.if_no:
                self.note("Nobody can earn these points: the deed is also under “if_no”.", *path)
        for n, gone in enumerate(self.file.exits):
            path = ("exits", n)
            self.rule(gone.rule, *path)
            self.number(gone.vp, -MOST_VP, MOST_VP, *path, "vp")
            if {*gone.if_} & {*gone.if_no}:
                self.note("Nobody can earn these points: “if” and “if_no” say the same.", *path)
            if gone.vp != "0" and any(_covers(above, gone) for above in self.file.exits[:n]):
                self.note(
                    "Nobody can earn these points: a line above fits first. Swap them.", *path
                )
            if gone.type:
                self.type(gone.type, *path)
                sides = [gone.side] if gone.side else list(Side)
                flown = {plane.type for side in sides for plane in self.file.sides[side].planes}
                if gone.type not in flown and flown <= {
                    *aircraft_names(self.referee),
                    *self.file.aircraft,
                }:
                    self.note(
                        f"Nobody can earn these points: no {gone.type} flies for that side.", *path
                    )

    def _ends(self) -> None:
        for n, end in enumerate(self.file.ends):
            if bool(end.if_) == bool(end.lost):
                self.note("Say what ends the game, with either “if” or “lost”.", "ends", n)
            elif end.lost and end.lost != ALL:
                with self.at("ends", n, "lost"):
                    Kind(int, "lost", low=1, high=MOST_PLANES, options=(ALL,)).read(end.lost)
            elif end.if_ == "good picture":
                self.note("Film is developed after the game. End it on a “pass”.", "ends", n, "if")
            self.number(str(end.count), 1, MOST_VP, "ends", n, "count")


def _covers(above: ExitEntry, below: ExitEntry) -> bool:
    """Does the first fit every plane that the second does?"""
    is_leaving = below.how in (How.OWN_EDGE, How.OTHER_EDGE)
    return (
        above.to is below.to
        and above.side in (None, below.side)
        and above.type in ("", below.type)
        and (above.how in (None, below.how) or (above.how is How.LEAVES and is_leaving))
        and {*above.if_} <= {*below.if_}
        and {*above.if_no} <= {*below.if_no}
    )


def _faults(file: ScenarioFile, one: ObjectiveEntry) -> Iterator[str]:
    if len(one.target) < 1 + one.secret:
        yield "A secret choice needs two targets or more." if one.secret else "It needs a target."
    if one.heights and OptionalRule.ALTITUDE not in file.play_with:
        yield "“heights” needs “play_with: altitude”."
    if any(not 1 <= level <= 30 for level in one.heights):
        yield "A height is a level from 1 to 30."
    if one.leave_by is not Where.OWN and one.do is not ObjectiveKind.REACH:
        yield "Only “reach” has “leave_by”."
    if one.leave_by in (Where.SECRET, Where.BY_LOT):
        yield "Leave by own, left, right, enemy or any."
    if one.do in _ONE_TARGET and (one.target[1:] or one.card or one.heights):
        yield f"“{one.do}” has one target, and no card or heights."


def _clashes(one: ObjectiveEntry, others: list[ObjectiveEntry]) -> Iterator[str]:
    for other in others:
        is_own, is_shared = other.side is one.side, {*other.target} & {*one.target}
        if is_own and one.secret and other.secret:
            yield "A side has one secret choice at most."
        if other.do is one.do and one.do in _ONE_TARGET:
            yield f"“{one.do}” comes only once in a scenario."
        elif other.do is one.do and is_own and (is_shared or one.do in _WATCHES):
            yield f"List all that this side must {one.do} in one objective."
        if (
            is_shared
            and one.do is ObjectiveKind.DAMAGE
            and other.do in (*SHOT_AT, ObjectiveKind.BOMB)
        ):
            yield "A target that takes “damage” is bombed and strafed already, by one side."
