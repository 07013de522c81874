"""Checks on who flies what, and where it starts."""

from airsim import words
from airsim.errors import BadInput
from airsim.formats.fields import KeyPath
from airsim.wings.basics.aircraft import aircraft, aircraft_names, variant_of
from airsim.wings.basics.manoeuvres import manoeuvre_deck
from airsim.wings.mechanisms.aeg.playsheet import AEG
from airsim.wings.scenarios import forces
from airsim.wings.scenarios.entry_checks import (
    MOST_PLANES,
)
from airsim.wings.scenarios.entry_checks.checker import Checker, side_key
from airsim.wings.scenarios.schema import (
    BY_LOT,
    BookletStart,
    PlaneEntry,
    StartEntry,
    Where,
)
from airsim.wings.setup.formation import Role
from airsim.wings.setup.table import Side


class SideChecks(Checker):
    def run(self) -> None:
        self._aircraft()
        for side in Side:
            self._side(side)

    def _aircraft(self) -> None:
        in_book = {
            words.key(name)
            for name in (
                *aircraft_names(self.referee),
                forces.SCOUT,
                forces.TWO_SEATER,
                forces.BOMBING_SCOUT,
            )
        }
        for name, own in self.file.aircraft.items():
            self.name(name, "aircraft", name)
            if words.key(name) in in_book:
                self.note("The book has a type of that name. Give yours another.", "aircraft", name)
            with self.at("aircraft", name, "like"):
                if aircraft(self.referee, own.like).name == AEG:
                    raise BadInput(f"The {AEG} has rules of its own, so no type can be like it.")
                for key, text in vars(own).items():
                    with self.at("aircraft", name, key):
                        if text and key != "like":
                            model = variant_of(self.referee, own.like, name, {key: text})
                            manoeuvre_deck(self.referee, model.deck)

    def _side(self, side: Side) -> None:
        entry, path = self.file.sides[side], ("sides", side_key(self.file, side))
        self.name(path[1], *path)
        self.conditions(entry.novices_when, *path, "novices_when")
        self._start(entry.start, (*path, "start"))
        if not entry.planes:
            self.note("A side needs planes, as in “planes: Sopwith Camel”.", *path)
        for n, plane in enumerate(entry.planes):
            self._plane(plane, (*path, "planes", n))
            if plane.start and (entry.start.like or plane.start.like):
                self.note(
                    "“like” starts a whole side, so no plane of it has its own start.",
                    *path,
                    "planes",
                    n,
                    "start",
                )
        like, other = entry.start.like, self.file.sides[side.enemy].start.like
        if like is BookletStart.PATROL and other is not like:
            self.note("Both sides must start like the dawn patrol, or neither.", *path, "start")
        if like is BookletStart.BALLOON_BUSTING and side is Side.ATTACKER:
            self.note("That start is for the second side. Use “corner: secret”.", *path, "start")

    def _plane(self, plane: PlaneEntry, path: KeyPath) -> None:
        self.type(plane.type, *path)
        self.conditional(plane, *path)
        self.sum(plane.count, -MOST_PLANES if plane.count[1:] else 0, MOST_PLANES, *path, "count")
        self.sum(plane.less, 0, MOST_PLANES, *path, "less")
        self.sum(plane.carriers, 0, MOST_PLANES, *path, "carriers")
        self.sum(plane.bombs, 1, 20, *path, "bombs")
        if plane.bombs and plane.carries not in (None, Role.BOMBER):
            self.note("A plane carries one thing: bombs, or what “carries” says.", *path, "carries")
        if plane.type == AEG and (plane.role is not Role.BOMBER or plane.skills):
            self.note(f"The {AEG} flies with bombs, as in “bombs: 2”, and no skills.", *path)
        if plane.novice and (plane.ace or plane.skills):
            self.note("A pilot cannot be both an ace and a novice.", *path, "novice")
        if plane.start:
            self._start(plane.start, (*path, "start"))

    def _start(self, start: StartEntry, path: KeyPath) -> None:
        if sum(map(bool, (start.edge, start.corner, start.at, start.like))) > 1:
            self.note("Give just one of “edge”, “corner”, “at” and “like”.", *path)
        elif start.like and not start.is_usual:
            self.note("With “like”, the booklet says where and when, so give no more.", *path)
        if start.corner in (Where.OWN, Where.ENEMY):
            self.note("A corner is left, right, any, secret or by lot.", *path, "corner")
        self.pair(start.at, 0, *path, "at")
        if start.facing and not start.at:
            self.note(
                "“facing” goes with “at”. At an edge, planes face across the table.",
                *path,
                "facing",
            )
        elif start.facing:
            self.number(start.facing, 0, 360, *path, "facing")
        if start.within and (
            start.at or start.corner or start.edge in (Where.ANY, Where.SECRET, Where.BY_LOT)
        ):
            self.note("“within” goes with one edge: own, left, right or enemy.", *path, "within")
        elif start.within:
            is_side = start.edge in (Where.LEFT, Where.RIGHT)
            self.length(start.within, 5, self.width if is_side else self.depth, *path, "within")
        if start.turn != BY_LOT:
            self.number(start.turn, 1, self.file.turns or 30, *path, "turn")
        if start.height:
            self.number(start.height, 1, 30, *path, "height")
