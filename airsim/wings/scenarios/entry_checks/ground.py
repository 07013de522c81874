"""Checks on the pieces on the ground."""

import re
from collections.abc import Iterator

from airsim import words
from airsim.formats.fields import KeyPath
from airsim.wings.scenarios.entry_checks import (
    MOST_PIECES,
    MOST_PLANES,
)
from airsim.wings.scenarios.entry_checks.checker import Checker
from airsim.wings.scenarios.schema import (
    GroundEntry,
    GroundKind,
    Placing,
)
from airsim.wings.setup.table import Side


class GroundChecks(Checker):
    def run(self) -> None:
        self._names()
        for name, entry in self.file.ground.items():
            self._ground(name, entry, ("ground", name))

    def _names(self) -> None:
        seen = {words.key(name) for name in Side}
        if sum(entry.count for entry in self.file.ground.values()) > MOST_PIECES:
            self.note(f"The ground may have {MOST_PIECES} pieces at most.", "ground")
        for name, entry in self.file.ground.items():
            self.name(name, "ground", name)
            pieces = {words.key(piece) for piece in (name, *entry.names(name))}
            if re.search(r"[:;(),]|  ", name):
                self.note(
                    "A piece’s name cannot hold : ; ( ) or a comma, or two spaces together.",
                    "ground",
                    name,
                )
            elif pieces & seen or re.fullmatch(r"(?i)[ad]\d*|hold|leave", name):
                self.note(
                    f"{words.quoted(name)} is taken by another piece or a plane.", "ground", name
                )
            seen |= pieces
            if entry.kind.is_booklet_group:
                seen |= {
                    words.key(piece) for piece in GroundEntry(entry.kind, count=20).names(name)
                }
                if name[-1:].isdigit():
                    self.note(
                        "These pieces are numbered, so end their name with a letter.",
                        "ground",
                        name,
                    )

    def _ground(self, name: str, entry: GroundEntry, path: KeyPath) -> None:
        self.conditional(entry, *path)
        self.conditions(entry.forward_when, *path, "forward_when")
        self.number(str(entry.count), 1, MOST_PLANES, *path, "count")
        self.pair(entry.at, 0, *path, "at")
        self.pair(entry.size, 1, *path, "size")
        if entry.from_edge:
            self.length(entry.from_edge, 0, self.depth, *path, "from_edge")
        if entry.within:
            self.length(entry.within, 5, max(self.width, self.depth), *path, "within")
        for fault in (*_place_faults(entry), *_kind_faults(entry), *self._clashes(name, entry)):
            self.note(fault, *path)

    def _clashes(self, name: str, entry: GroundEntry) -> Iterator[str]:
        names = list(self.file.ground)
        above = {other: self.file.ground[other] for other in names[: names.index(name)]}
        if entry.near in names and entry.near not in above:
            yield "“near” must name a piece that is listed above this one."
        elif anchor := above.get(entry.near):
            if anchor.count > 1 or anchor.kind.is_booklet_group:
                yield "“near” must name one piece, and not a group."
            if anchor.when or anchor.unless or anchor.placing is Placing.BY_PLAYER:
                yield "“near” must name a piece that no player moves, and that is always there."
        if entry.kind is GroundKind.TRAIN and any(o.kind is entry.kind for o in above.values()):
            yield "There is room for only one train."


def _place_faults(entry: GroundEntry) -> Iterator[str]:
    if sum(map(bool, (entry.at, entry.from_edge, entry.near or entry.placed))) > 1:
        yield "Give just one of “at”, “from_edge” and “near” or “placed”."
    if entry.at and entry.count > 1:
        yield "“at” places one piece. List each by its own name."
    if entry.within and not entry.near:
        yield "“within” needs “near”, to say of what."
    if entry.size and entry.kind is not GroundKind.ZONE:
        yield "Only a zone has a “size”."


def _kind_faults(entry: GroundEntry) -> Iterator[str]:
    kind, is_several, is_fixed = entry.kind, entry.count > 1, entry.at or entry.from_edge
    if kind is GroundKind.ZONE and (
        is_several or not is_fixed or bool(entry.at) != bool(entry.size)
    ):
        yield "A zone is one piece, with “from_edge” or with “at” and “size”."
    if kind.is_booklet_group and (is_fixed or is_several or entry.placed or entry.within):
        yield "The booklet says how many of these there are, and where."
    if kind in (GroundKind.GUARD_GUNS, GroundKind.HIDDEN_GUNS) and not entry.near:
        yield "These guns need “near”, to say what they guard."
    if kind is GroundKind.TRAIN and (is_several or entry.placing or entry.when or entry.unless):
        yield "A train is one piece, which is always there and has a fixed place."
    if kind is GroundKind.TRAIN and entry.side is Side.ATTACKER:
        yield "A train is the second side’s. Write the sides the other way round."
