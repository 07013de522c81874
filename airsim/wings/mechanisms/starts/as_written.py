"""Planes that start where and when their file says: by edge, corner, strip or exact place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt, Spot
from airsim.geometry import TOUCHING, Point, Pose
from airsim.referee import Referee
from airsim.wings.game.moving import Enter
from airsim.wings.game.start.weather import LEAVE
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, TurnOrder, Umpire
from airsim.wings.game.view import View
from airsim.wings.mechanisms.mechanism import Mechanism, rules_of, values_of
from airsim.wings.mechanisms.starts.arriving import Arrive, due
from airsim.wings.scenarios.club_rules import STARTS, spot_told, start_told
from airsim.wings.scenarios.forces import entries_of
from airsim.wings.scenarios.schema import AS_WRITTEN, BY_LOT, ScenarioFile, StartEntry, Where
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.formation import Flight, Formation, form_up, form_up_at_edge
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import Secret, SetUp, Waiting
from airsim.wings.setup.table import Edge, Side, Table

ARRIVAL = "arrival"


@dataclass(frozen=True)
class StartingGroup:
    """Planes that start together. `number` is the place of its first entry among its side's."""

    table: Table
    flight: Flight
    names: tuple[str, ...]
    number: int
    start: StartEntry

    @property
    def is_players_choice(self) -> bool:
        start = self.start
        return bool(start.within) or (start.corner or start.edge) in (Where.ANY, Where.SECRET)

    @property
    def edge(self) -> Edge:
        return (self.start.edge or Where.OWN).edge_for(self.flight.side)

    def places(self, values: Values) -> dict[str, Pose]:
        """Where its leader may start, by name."""
        start, side, table = self.start, self.flight.side, self.table
        if start.at:
            facing = values.count(start.facing) if start.facing else side.enemy.home.bearing
            x, y = map(values.length, start.at)
            return {spot_told(start.at): Pose(x, y, facing % 360)}
        depth = values.referee.rule("wings.common.deployment").length("depth")
        depth = values.length(start.within) if start.within else depth
        if start.edge is Where.BY_LOT:
            return _stretches(table, depth)
        where = start.corner or start.edge or Where.OWN
        if where in (Where.ANY, Where.SECRET, Where.BY_LOT):
            open_to_it = [Where.OWN] * (not start.corner) + [Where.LEFT, Where.RIGHT]
        else:
            open_to_it = [where]
        edges = [one.edge_for(side) for one in open_to_it]
        if not start.corner:
            return {f"the {edge} edge": table.in_from(edge, depth) for edge in edges}
        middle, inset = table.in_from(side.home, depth), table.width / 2 - depth
        return {f"the {side.home}-{e} corner": middle.shifted(e.bearing, inset) for e in edges}

    def formed(self, referee: Referee, leader: Pose, taken: Sequence[Piece]) -> list[Piece]:
        """In formation. At an edge, it slides along until it is on the table, and in the clear."""
        if self.start.at:
            return self._named(form_up(referee, self.flight, leader))
        behind = next(edge for edge in Edge if edge.opposite.bearing == leader.heading % 360)
        depth, table = self.table.distance_from(behind, leader.point), self.table
        planes = self._named(form_up_at_edge(referee.aside(), self.flight, leader, depth))
        for slide in sorted(range(-int(table.width), int(table.width)), key=abs):
            slid = [plane.shifted(leader.heading + 90, slide) for plane in planes]
            is_on = not any(table.edge_crossed(plane.peg) for plane in slid)
            if is_on and not any(p.base.overlaps(other.base) for p in slid for other in taken):
                return slid
        return planes

    def _named(self, planes: Iterable[Piece]) -> list[Piece]:
        return [replace(plane, name=name) for plane, name in zip(planes, self.names, strict=True)]


def _stretches(table: Table, depth: float) -> dict[str, Pose]:
    """Six: each side's own edge, and each half of the other two."""
    ends = (Edge.NORTH, Edge.SOUTH)
    return {f"the {edge} edge": table.in_from(edge, depth) for edge in ends} | {
        f"the {end} half of the {edge} edge": table.in_from(edge, depth).shifted(
            end.bearing, table.depth / 4
        )
        for edge in (Edge.EAST, Edge.WEST)
        for end in ends
    }


def _groups(
    values: Values, file: ScenarioFile, table: Table, flight: Flight
) -> list[StartingGroup]:
    """Each entry that has its own start, or draws lots, is a group. The rest are one."""
    side = file.sides[flight.side]
    is_by_lot = BY_LOT in (side.start.edge, side.start.corner, side.start.turn)
    together = next((n for n, entry in enumerate(side.planes) if not entry.start), 0)
    numbers = {id(e): n if e.start or is_by_lot else together for n, e in enumerate(side.planes)}
    of_each = [numbers[id(entry)] for entry in entries_of(values, file, flight.side)]
    groups = []
    for number in dict.fromkeys(of_each):
        flyers = [f for f, n in zip(flight.flyers, of_each, strict=True) if n == number]
        part = Flight(flight.side, tuple(f.model for f in flyers), flight.formation)
        start = side.planes[number].start or side.start
        groups.append(StartingGroup(table, part, tuple(f.name for f in flyers), number, start))
    return groups


def _drawn(referee: Referee, lots: Iterable[str], gone: list[str], purpose: str) -> str:
    """One that has not `gone` yet, while any is left."""
    lots = list(lots)
    gone.append(referee.pick([lot for lot in lots if lot not in gone] or lots, purpose))
    return gone[-1]


def _undecided(sky: Sky) -> dict[tuple[Side, int], Waiting]:
    waits = (plane.part(Waiting) for plane in sky.planes)
    return {(w.side, w.group): w for w in waits if w and w.group is not None and not w.entry}


@dataclass(frozen=True)
class PickArrival(Question):
    saved_as = "PickArrival"

    side: Side
    group: int

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        group = self._group(umpire, sky)
        places, start = group.places(values_of(umpire)), group.start
        choices: OneOf | Spot = OneOf(
            tuple(Choice(name, words.capitalised(name), pose=at) for name, at in places.items())
        )
        if start.within:
            (middle,) = places.values()
            choices = Spot(
                _strip(sky.table, group.edge, middle.point),
                lambda point: self._in_strip(umpire, group, point),
                (Choice(LEAVE, "Start in the middle", pose=middle),),
            )
        how = " in secret" * start.is_secret
        text = f"Pick{how} where {words.listed(group.names)} will start: {start_told(start)}."
        return Prompt(text, choices, ARRIVAL, group.names[0], is_secret=start.is_secret)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        group, turn = self._group(umpire, sky), _undecided(sky)[self.side, self.group].turn or 1
        places = group.places(values_of(umpire))
        if point := Spot.point_in(action):
            where, leader = "the spot that you picked", self._in_strip(umpire, group, point)
        else:
            where = action if action in places else next(iter(places))
            leader = places[where]
        friends = [(plane, plane.part(Waiting)) for plane in sky.planes if plane.side is self.side]
        taken = [p.piece.at(w.entry) for p, w in friends if w and w.entry and w.turn == turn]
        taken += [plane.piece for plane in sky.flying if turn <= max(sky.turn, 1)]
        entries = group.formed(umpire, leader, taken)
        return due(umpire, sky, entries, turn, f"to come on at {where} for turn {turn}.")

    def _group(self, umpire: Umpire, sky: Sky) -> StartingGroup:
        waits = ((plane, plane.part(Waiting)) for plane in sky.planes if plane.side is self.side)
        planes = [plane for plane, wait in waits if wait and wait.group == self.group]
        formation = Formation(umpire.options.word(f"{self.side}_formation"))
        flight = Flight(self.side, tuple(plane.model.name for plane in planes), formation)
        start = _start_of(rules_of(umpire).file, self.side, self.group)
        return StartingGroup(sky.table, flight, tuple(p.name for p in planes), self.group, start)

    def _in_strip(self, umpire: Umpire, group: StartingGroup, point: Point) -> Pose:
        depth, edge = values_of(umpire).length(group.start.within), group.edge
        if (
            group.table.edge_crossed(point)
            or group.table.distance_from(edge, point) > depth + TOUCHING
        ):
            raise umpire.rule(rules_of(umpire).file.club_rule(STARTS)).forbids(
                "Start on the table, within {depth:cm} of the {edge} edge.", depth=depth, edge=edge
            )
        return Pose(*point, edge.opposite.bearing)


def _strip(table: Table, edge: Edge, inner: Point) -> tuple[float, float, float, float]:
    return (
        inner.x if edge is Edge.EAST else 0,
        inner.y if edge is Edge.NORTH else 0,
        inner.x if edge is Edge.WEST else table.width,
        inner.y if edge is Edge.SOUTH else table.depth,
    )


def _start_of(file: ScenarioFile, side: Side, group: int) -> StartEntry:
    return file.sides[side].planes[group].start or file.sides[side].start


@dataclass(frozen=True)
class CallArrivals(Step):
    """An open choice is made as the planes come on."""

    saved_as = "CallArrivals"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        now = [key for key, wait in _undecided(sky).items() if wait.turn == sky.turn]
        return sky.next(*(PickArrival(sky.leader(side), side, n) for side, n in reversed(now)))


class WrittenStarts(Mechanism):
    words = (AS_WRITTEN,)
    saves = (PickArrival,)

    def start(self, values: Values, laid: SetUp) -> SetUp:
        referee, table = values.referee, laid.layout.table
        flights = (flight for flight in laid.forces if flight.side in self.starting(AS_WRITTEN))
        groups = [group for f in flights for group in _groups(values, self.file, table, f)]
        lots = [str(n + 1) for n in range(sum(group.start.turn == BY_LOT for group in groups))]
        gone: list[str] = []
        taken: dict[int, list[Piece]] = {}
        for group in groups:
            start, side, names = group.start, group.flight.side, group.names
            turn = values.count(
                _drawn(referee, lots, gone, "a turn") if start.turn == BY_LOT else start.turn
            )
            how = f"to start {start_told(start)}."
            referee.rule(self.file.club_rule(STARTS)).says(
                "{planes} will start {how}.", planes=names, how=start_told(start)
            )
            if values.is_in_play and group.is_players_choice:
                laid = laid.adding(
                    waiting=(Waiting(n, side, how, turn, None, group.number) for n in names)
                )
                continue
            places = group.places(values)
            is_drawn = Where.BY_LOT in (start.edge, start.corner)
            where = _drawn(referee, places, gone if is_drawn else [], f"{names[0]}'s start")
            planes = group.formed(referee, places[where], taken.setdefault(turn, []))
            taken[turn] += planes
            if turn == 1 and not start.is_secret:
                laid = laid.adding(*planes)
                continue
            if not values.is_in_play:
                told = f"to come on at {where} for turn {turn}."
                secret = Secret(side, f"{words.listed(names)}: {told}")
                laid = laid.adding(secrets=[secret] * start.is_secret)
                how = told if is_drawn and not start.is_secret else how
                how = how.replace("a turn drawn by lot", f"turn {turn}")
            laid = laid.adding(waiting=(Waiting(p.name, side, how, turn, p.pose) for p in planes))
        return super().start(values, laid)

    def start_questions(self, sky: Sky) -> list[Step]:
        secret = [key for key in _undecided(sky) if _start_of(self.file, *key).is_secret]
        picks = (PickArrival(sky.leader(side), side, group) for side, group in secret)
        return [*super().start_questions(sky), *picks]

    def turn_order(self) -> TurnOrder:
        return (
            super().turn_order().before(Enter, CallArrivals(), Arrive(self.file.club_rule(STARTS)))
        )

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        if prompt.topic == ARRIVAL and isinstance(prompt.choices, Spot):
            return LEAVE
        return super().answer(umpire, view, prompt)
