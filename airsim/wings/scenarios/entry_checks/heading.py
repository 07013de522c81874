"""Checks on the keys that are about the whole scenario."""

import re

from airsim import catalogue, words
from airsim.errors import BadInput
from airsim.wings.scenarios import club_rules, forces
from airsim.wings.scenarios.entry_checks import (
    MOST_OPTIONS,
    MOST_PLANES,
    MOST_TURNS,
    MOST_VP,
)
from airsim.wings.scenarios.entry_checks.checker import Checker
from airsim.wings.scenarios.schema import (
    BookletMechanism,
    GroundKind,
    OptionalRule,
)

# The options that every game has, which a file may test but not define.
_SHARED = ("attacker", "clouds", "month", "turns", "seats", "explosions", "ask_to_fire", "floor")
_TAKEN = re.compile(
    r"(attacker|defender|allied|german|place)_.*|load|bound|corners|shown|hold_winch"
)


class HeadingChecks(Checker):
    def run(self) -> None:
        self._heading()
        self._options()
        self._rules()
        self._booklet()

    def _heading(self) -> None:
        file = self.file
        if file.title:
            self.name(file.title, "title")
        else:
            self.note("A scenario needs a title, as in “title: Quince Hill”.", "title")
        if file.format < 1:
            self.note("The first format is 1.", "format")
        if file.turns is not None:
            self.number(str(file.turns), 1, MOST_TURNS, "turns")

    def _options(self) -> None:
        taken = (*_SHARED, *OptionalRule, *self.given, forces.PLANES, forces.SCOUT)
        if len(self.file.options) > MOST_OPTIONS:
            self.note(f"A scenario may have {MOST_OPTIONS} options at most.", "options")
        for name, option in self.file.options.items():
            path = ("options", name)
            if not re.fullmatch(r"[a-z][a-z_]*", name):
                self.note("An option’s name is in small letters, with _ for a space.", *path)
            elif name in taken or _TAKEN.fullmatch(name):
                self.note(f"The game has its own option called {name}. Use another name.", *path)
            if option.up_to and option.choices:
                self.note("Give “up_to” or “choices”, not both.", *path)
            elif option.up_to:
                self.number(option.up_to, 0, MOST_PLANES, *path, "up_to")
                self.number(option.default or "0", 0, MOST_PLANES, *path, "default")
            self.conditions((option.needs,), *path, "needs")
        for n, limit in enumerate(self.file.limits):
            self.sum((*limit.total, *limit.at_most), -MOST_VP, MOST_VP, "limits", n)

    def _rules(self) -> None:
        ids = [words.slug(name) for name in self.file.rules]
        for name, entry in self.file.rules.items():
            self.name(name, "rules", name)
            if ids.count(words.slug(name)) > 1:
                self.note("Another rule has nearly this name. Change one.", "rules", name)
            if entry.roll and not entry.table:
                self.note("There is no “table” to roll on.", "rules", name, "roll")
            with self.at("rules", name, "table"):
                if entry.table:
                    club_rules.dice_table(entry).check_faces()
        for n, note in enumerate(self.file.notes):
            self.conditional(note, "notes", n)
            self.rule(note.rule, "notes", n)

    def _booklet(self) -> None:
        file, chapter = self.file, self.file.chapter
        if BookletMechanism.TRAIN_TABLE in file.mechanisms and GroundKind.TRAIN not in file.words:
            self.note("The train table needs a train under “ground”.", "mechanisms")
        rules = catalogue.system("wings").rules
        known = {*rules, *(rule.rpartition(".")[0] for rule in rules)}
        for line in (*chapter.borrows, *chapter.unbriefed, *chapter.enforces):
            with self.at("chapter"):
                is_short = line.count(":") == 1
                for rule in catalogue.ids_in("wings", line) if is_short else [f"wings.{line}"]:
                    if rule not in known:
                        raise BadInput(f"There is no rule or chapter called {words.quoted(rule)}.")
