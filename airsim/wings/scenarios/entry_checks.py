"""What can be seen to be wrong in a file's entries, without setting it up."""

import re
from collections.abc import Iterable

from airsim import catalogue, words
from airsim.errors import BadInput, find
from airsim.figures import Kind
from airsim.formats.fields import KeyPath, Reader
from airsim.referee import Referee
from airsim.wings.basics.aircraft import aircraft, aircraft_names, variant_of
from airsim.wings.basics.manoeuvres import manoeuvre_deck
from airsim.wings.mechanisms.aeg.playsheet import AEG
from airsim.wings.scenarios import club_rules, forces
from airsim.wings.scenarios.reading import SUITS
from airsim.wings.scenarios.schema import (
    ALL,
    BY_LOT,
    SHOT_AT,
    BookletMechanism,
    BookletStart,
    Conditional,
    Conditions,
    GroundEntry,
    GroundKind,
    ObjectiveEntry,
    ObjectiveKind,
    OptionalRule,
    Placing,
    PlaneEntry,
    ScenarioFile,
    StartEntry,
    Where,
)
from airsim.wings.scenarios.values import Values, figure_in
from airsim.wings.setup.formation import Role
from airsim.wings.setup.table import Side

MOST_PLANES, MOST_PIECES, MOST_OPTIONS, MOST_TURNS, MOST_VP = 12, 40, 12, 99, 1000
LONGEST_NAME = 60
TABLE_CM = (40, 400)

_KIT = {
    ObjectiveKind.BOMB: Role.BOMBER,
    ObjectiveKind.PHOTOGRAPH: Role.CAMERA,
    ObjectiveKind.OBSERVE: Role.OBSERVER,
    ObjectiveKind.DIRECT_GUNS: Role.RADIO,
    ObjectiveKind.PICK_UP: Role.PICK_UP,
}
_WATCHES = (ObjectiveKind.OBSERVE, ObjectiveKind.DIRECT_GUNS)
_ONE_TARGET = (ObjectiveKind.PICK_UP, ObjectiveKind.BUST)
# The options that every game has, which a file may test but not define.
_SHARED = ("attacker", "clouds", "month", "turns", "seats", "explosions", "ask_to_fire", "floor")
_TAKEN = re.compile(
    r"(attacker|defender|allied|german|place)_.*|load|bound|corners|shown|hold_winch"
)
# What the booklet's mechanisms add to the names that a file may use.
_GIVES = {
    BookletMechanism.SCOUT_PAIRINGS: ("pairing", "escort"),
    BookletMechanism.PICK_UP_STORIES: ("variant", "story", "roll_variant", "speech"),
}


def side_key(file: ScenarioFile, side: Side) -> str:
    return file.sides[side].name or side.value


class EntryChecks:
    """Each check notes its mistakes with the reader, and carries on."""

    def __init__(self, reader: Reader, referee: Referee, file: ScenarioFile) -> None:
        self.note, self.at = reader.note, reader.at
        self.referee, self.file, self.values = referee, file, Values(referee, {})
        self.given = [name for one in file.mechanisms for name in _GIVES.get(one, ())]
        self.counts = [name for name, option in file.options.items() if option.up_to]
        self.counts += [forces.PLANES] * any(forces.PLANES in e.count for e in file.planes)
        self.width = self.depth = float(TABLE_CM[1])

    def run(self) -> None:
        file = self.file
        self._heading()
        self._options()
        self._aircraft()
        for side in Side:
            self._side(side)
        self._names()
        for name, entry in file.ground.items():
            self._ground(name, entry, ("ground", name))
        for n, one in enumerate(file.objectives):
            self._objective(one, ("objectives", n) if n < file.written_objectives else ("score",))
        self._points()
        self._ends()
        self._rules()
        self._booklet()

    # Values

    def _number(self, text: str, low: int, high: int, *path: str | int) -> None:
        """A whole number in a range, or a figure that is one."""
        number = words.read_number(str(self.values[text]))
        if number is None or not number.is_integer() or not low <= number <= high:
            self.note(
                f"{words.quoted(text)} will not do: use a whole number from {low} to {high}.", *path
            )

    def _sum(self, names: Iterable[str], low: int, high: int, *path: str | int) -> None:
        for name in names:
            if name not in self.counts:
                self._number(name, low, high, *path)

    def _length(self, text: str, low: float, high: float, *path: str | int) -> float | None:
        try:
            length = self.values.length(text)
        except BadInput:
            self.note(f"{words.quoted(text)} is not a length: write 40 cm or 1½ rulers.", *path)
            return None
        if not low <= length <= high:
            span = f"{words.number(low)} to {words.amount(high, 'cm')}"
            is_off = low == 0 and length > high
            fault = "is off the table" if is_off or length < 0 else "will not do"
            self.note(f"{words.amount(length, 'cm')} {fault}: use {span}.", *path)
            return None
        return length

    def _pair(self, pair: tuple[str, ...], low: float, *path: str | int) -> None:
        if len(pair) == 2:
            self._length(pair[0], low, self.width, *path)
            self._length(pair[1], low, self.depth, *path)
        elif pair:
            self.note("Give two lengths, west to east and then south to north: [45, 100].", *path)

    def _conditions(self, conditions: Conditions, *path: str | int) -> None:
        known = (*self.file.options, *self.given, "attacker", "clouds")
        for one in conditions:
            for name in [one] if isinstance(one, str) else one:
                with self.at(*path):
                    if not figure_in(name) and (meant := find("option", name, known)) != name:
                        raise BadInput(f"Spell it as the option is spelt: {meant}.")
                    option = self.file.options.get(name)
                    if option and option.choices and not isinstance(one, str):
                        find("choice", one[name], option.choices)

    def _conditional(self, entry: Conditional, *path: str | int) -> None:
        self._conditions(entry.when, *path, "when")
        self._conditions(entry.unless, *path, "unless")

    def _rule(self, short_id: str, *path: str | int) -> None:
        made = {"score": "points", "exits": "exit"}.get(str(path[0]))
        if short_id and not (
            made and short_id == f"{self.file.club_chapter}.{made}-{int(path[1]) + 1}"
        ):
            with self.at(*path, "rule"):
                known = [rule.removeprefix("wings.") for rule in catalogue.system("wings").rules]
                if (meant := find("rule", short_id, known)) != short_id:
                    raise BadInput(f"Spell it as the rule’s id is spelt: {meant}.")

    def _name(self, name: str, *path: str | int) -> None:
        if not words.slug(name) or len(name) > LONGEST_NAME or not name.isprintable():
            limit = f"and at most {LONGEST_NAME} characters on one line"
            self.note(
                f"It needs a letter or a number, {limit}.",
                *path,
            )

    # Entries

    def _heading(self) -> None:
        file = self.file
        if file.title:
            self._name(file.title, "title")
        else:
            self.note("A scenario needs a title, as in “title: Quince Hill”.", "title")
        if file.format < 1:
            self.note("The first format is 1.", "format")
        self.width = self._length(file.table.width, *TABLE_CM, "table", "width") or self.width
        self.depth = self._length(file.table.depth, *TABLE_CM, "table", "depth") or self.depth
        if file.turns is not None:
            self._number(str(file.turns), 1, MOST_TURNS, "turns")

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
                self._number(option.up_to, 0, MOST_PLANES, *path, "up_to")
                self._number(option.default or "0", 0, MOST_PLANES, *path, "default")
            self._conditions((option.needs,), *path, "needs")
        for n, limit in enumerate(self.file.limits):
            self._sum((*limit.total, *limit.at_most), -MOST_VP, MOST_VP, "limits", n)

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
            self._name(name, "aircraft", name)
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

    def _type(self, name: str, *path: str | int) -> None:
        kinds = (
            forces.SCOUT,
            forces.BOMBING_SCOUT,
            forces.TWO_SEATER,
            *_GIVES[BookletMechanism.SCOUT_PAIRINGS],
        )
        is_kind = name in kinds[:3] or (name in kinds and name in self.given)
        if name in self.file.aircraft or (is_kind and path[0] == "sides"):
            return
        option = self.file.options.get(name) if path[0] == "sides" else None
        with self.at(*path, "type"):
            for each in option.choices if option and option.choices else [self.values.word(name)]:
                aircraft(self.referee, each)

    def _side(self, side: Side) -> None:
        entry, path = self.file.sides[side], ("sides", side_key(self.file, side))
        self._name(path[1], *path)
        self._conditions(entry.novices_when, *path, "novices_when")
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
        self._type(plane.type, *path)
        self._conditional(plane, *path)
        self._sum(plane.count, -MOST_PLANES if plane.count[1:] else 0, MOST_PLANES, *path, "count")
        self._sum(plane.less, 0, MOST_PLANES, *path, "less")
        self._sum(plane.carriers, 0, MOST_PLANES, *path, "carriers")
        self._sum(plane.bombs, 1, 20, *path, "bombs")
        if plane.bombs and plane.carries not in (None, Role.BOMBER):
            self.note("A plane carries one thing: bombs, or what “carries” says.", *path, "carries")
        if plane.type == AEG and plane.role not in (None, Role.BOMBER):
            self.note(f"The {AEG} carries only bombs.", *path, "carries")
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
        self._pair(start.at, 0, *path, "at")
        if start.facing and not start.at:
            self.note(
                "“facing” goes with “at”. At an edge, planes face across the table.",
                *path,
                "facing",
            )
        elif start.facing:
            self._number(start.facing, 0, 360, *path, "facing")
        if start.within and (
            start.at or start.corner or start.edge in (Where.ANY, Where.SECRET, Where.BY_LOT)
        ):
            self.note("“within” goes with one edge: own, left, right or enemy.", *path, "within")
        elif start.within:
            is_side = start.edge in (Where.LEFT, Where.RIGHT)
            self._length(start.within, 5, self.width if is_side else self.depth, *path, "within")
        if start.turn != BY_LOT:
            self._number(start.turn, 1, self.file.turns or 30, *path, "turn")
        if start.height:
            self._number(start.height, 1, 30, *path, "height")

    def _names(self) -> None:
        seen = {words.key(name) for name in Side}
        if sum(entry.count for entry in self.file.ground.values()) > MOST_PIECES:
            self.note(f"The ground may have {MOST_PIECES} pieces at most.", "ground")
        for name, entry in self.file.ground.items():
            self._name(name, "ground", name)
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
        ground, kind = self.file.ground, entry.kind
        self._conditional(entry, *path)
        self._conditions(entry.forward_when, *path, "forward_when")
        self._number(str(entry.count), 1, MOST_PLANES, *path, "count")
        self._pair(entry.at, 0, *path, "at")
        self._pair(entry.size, 1, *path, "size")
        if entry.from_edge:
            self._length(entry.from_edge, 0, self.depth, *path, "from_edge")
        if entry.within:
            self._length(entry.within, 5, max(self.width, self.depth), *path, "within")
        is_fixed, names = bool(entry.at or entry.from_edge), list(ground)
        is_ring = kind in (GroundKind.GUARD_GUNS, GroundKind.HIDDEN_GUNS)
        anchor = ground.get(entry.near)
        faults = {
            "Give just one of “at”, “from_edge” and “near” or “placed”.": sum(
                map(bool, (entry.at, entry.from_edge, entry.near or entry.placed))
            )
            > 1,
            "“at” places one piece. List each by its own name.": entry.at and entry.count > 1,
            "“within” needs “near”, to say of what.": entry.within and not entry.near,
            "Only a zone has a “size”.": entry.size and kind is not GroundKind.ZONE,
            "A zone is one piece, with “from_edge” or with “at” and “size”.": kind
            is GroundKind.ZONE
            and (entry.count > 1 or not is_fixed or bool(entry.at) != bool(entry.size)),
            "The booklet says how many of these there are, and where.": kind.is_booklet_group
            and (is_fixed or entry.count > 1 or entry.placed or entry.within),
            "These guns need “near”, to say what they guard.": is_ring and not entry.near,
            "“near” must name one piece above this, which no player or option moves.": anchor
            and (
                names.index(entry.near) >= names.index(name)
                or anchor.count > 1
                or anchor.placing is Placing.BY_PLAYER
                or anchor.kind.is_booklet_group
                or anchor.when
                or anchor.unless
            ),
            "There is one train at most: the second side’s, at a fixed place.": kind
            is GroundKind.TRAIN
            and (
                entry.count > 1
                or entry.placing
                or entry.side is Side.ATTACKER
                or entry.when
                or entry.unless
                or any(ground[other].kind is kind for other in names if other != name)
            ),
        }
        for message in filter(faults.get, faults):
            self.note(message, *path)

    def _objective(self, one: ObjectiveEntry, path: KeyPath) -> None:
        file, whose = self.file, self.file.name_of(one.side)
        self._rule(one.rule, *path)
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
        shared = [other for other in others if {*other.target} & {*one.target}]
        rivals = [other for other in others if other.side is one.side]
        faults = {
            "An objective needs a target.": not one.target,
            "A secret choice needs two targets or more.": one.secret and len(one.target) < 2,
            "A side has one secret choice at most.": one.secret
            and any(other.secret for other in rivals),
            "“heights” needs “play_with: altitude”.": one.heights
            and OptionalRule.ALTITUDE not in file.play_with,
            "A height is a level from 1 to 30.": any(not 1 <= level <= 30 for level in one.heights),
            "Only “reach” has “leave_by”.": one.leave_by is not Where.OWN
            and one.do is not ObjectiveKind.REACH,
            "Leave by own, left, right, enemy or any.": one.leave_by
            in (Where.SECRET, Where.BY_LOT),
            f"“{one.do}” comes once, with one target, and no card or heights.": one.do
            in _ONE_TARGET
            and (
                one.target[1:]
                or one.card
                or one.heights
                or any(other.do is one.do for other in others)
            ),
            "List all the targets that a side keeps in view in one objective.": one.do in _WATCHES
            and any(other.do is one.do for other in rivals),
            "Another objective says the same of that target.": any(
                (other.do, other.side) == (one.do, one.side) for other in shared
            ),
            "A target that takes “damage” is bombed and strafed already, by one side.": one.do
            is ObjectiveKind.DAMAGE
            and any(other.do in (*SHOT_AT, ObjectiveKind.BOMB) for other in shared),
        }
        for message in filter(faults.get, faults):
            self.note(message, *path)

    def _points(self) -> None:
        for n, entry in enumerate(self.file.score):
            path = ("score", n)
            self._conditional(entry, *path)
            self._rule(entry.rule, *path)
            self._number(entry.vp, -MOST_VP, MOST_VP, *path, "vp")
            self._number(entry.per, 1, MOST_VP, *path, "per")
            self._number(entry.further or "0", -MOST_VP, MOST_VP, *path, "further")
            self._number(entry.at_most or "0", -MOST_VP, MOST_VP, *path, "at_most")
            if not entry.deeds or (entry.for_each and entry.if_):
                self.note("Say what earns these points, with “for_each”, “if” or “if_no”.", *path)
            elif (entry.for_each or entry.if_) in entry.if_no:
                self.note("Nobody can earn these points: the deed is also under “if_no”.", *path)
        for n, gone in enumerate(self.file.exits):
            path = ("exits", n)
            self._rule(gone.rule, *path)
            self._number(gone.vp, -MOST_VP, MOST_VP, *path, "vp")
            if {*gone.if_} & {*gone.if_no}:
                self.note("Nobody can earn these points: “if” and “if_no” say the same.", *path)
            if gone.type:
                self._type(gone.type, *path)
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
            self._number(str(end.count), 1, MOST_VP, "ends", n, "count")

    def _rules(self) -> None:
        ids = [words.slug(name) for name in self.file.rules]
        for name, entry in self.file.rules.items():
            self._name(name, "rules", name)
            if ids.count(words.slug(name)) > 1:
                self.note("Another rule has nearly this name. Change one.", "rules", name)
            if entry.roll and not entry.table:
                self.note("There is no “table” to roll on.", "rules", name, "roll")
            with self.at("rules", name, "table"):
                if entry.table:
                    club_rules.dice_table(entry).check_faces()
        for n, note in enumerate(self.file.notes):
            self._conditional(note, "notes", n)
            self._rule(note.rule, "notes", n)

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
