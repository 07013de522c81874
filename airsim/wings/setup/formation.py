"""Formations, and setting a flight up at its own edge."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim.by_name import read_names
from airsim.frozen import replace
from airsim.geometry import TOUCHING, Point, Pose
from airsim.referee import Referee
from airsim.wings.setup.pieces import Piece, call_sign, plane
from airsim.wings.setup.table import Side, Table

# Daylight between bases, so that players can pick one up without nudging the next.
_WINGTIP_GAP = 1.6
_TAIL_GAP = 0.25

ACE, NOVICE = "ace", "novice"


class Formation(StrEnum):
    """The shapes in which a flight may start."""

    VIC = "vic"
    ECHELON_RIGHT = "echelon-right"
    ECHELON_LEFT = "echelon-left"
    LINE_ASTERN = "line-astern"

    def station(self, place: int) -> tuple[int, int]:
        """How many ranks back and files to the right a plane flies. The leader's place is 0."""
        if self is Formation.VIC:
            rank = (place + 1) // 2
            return rank, rank if place % 2 else -rank
        sideways = {Formation.ECHELON_RIGHT: 1, Formation.ECHELON_LEFT: -1}.get(self, 0)
        return place, place * sideways


class Role(StrEnum):
    """What a plane is there for, or carries."""

    BOMBER = "bombs"
    CAMERA = "camera"
    RADIO = "radio"
    OBSERVER = "observing"
    PICK_UP = "pick-up"
    ROCKETS = "rockets"
    INCENDIARIES = "incendiaries"


@dataclass(frozen=True)
class Flyer:
    """One plane of a flight, on the table or not. `model` is a name in the aircraft table.

    A bomber has bombs for so many `runs`, or with none given as many as its type can carry.
    """

    name: str
    side: Side
    model: str
    role: Role | None = None
    is_novice: bool = False
    runs: int = 0
    is_ace: bool = False

    @property
    def described(self) -> str:
        marks = ", ".join(filter(None, (self.role, "ace" * self.is_ace, "novice" * self.is_novice)))
        return f"{self.model} ({marks})" if marks else self.model


@dataclass(frozen=True)
class Flight:
    """One side's planes, leader first. `roles`, `runs` and `pilots` go to them in order.

    A pilot is an `ACE`, a `NOVICE` or neither.
    """

    side: Side
    models: tuple[str, ...]
    formation: Formation = Formation.VIC
    aces: int = 0
    roles: tuple[Role | None, ...] = ()
    are_novices: bool = False
    runs: tuple[int, ...] = ()
    pilots: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        read_names(self)

    @property
    def flyers(self) -> tuple[Flyer, ...]:
        side, roles, runs = self.side, dict(enumerate(self.roles, 1)), dict(enumerate(self.runs, 1))
        pilots = dict(enumerate(self.pilots, 1))
        return tuple(
            Flyer(
                call_sign(side, n),
                side,
                model,
                roles.get(n),
                self.are_novices or pilots.get(n) == NOVICE,
                runs.get(n, 0),
                pilots.get(n) == ACE,
            )
            for n, model in enumerate(self.models, 1)
        )

    @property
    def ranks(self) -> int:
        return self.formation.station(len(self.models) - 1)[0] + 1


def scouts(
    referee: Referee,
    side: Side,
    planes: int | None = None,
    formation: Formation = Formation.VIC,
    aces: int = 0,
    model: str = "scout",
) -> Flight:
    """A flight of scouts, of the usual size unless the attacker chose another."""
    rule = referee.rule("wings.common.scout-forces")
    planes = rule.count("usual") if planes is None else planes
    fewest, most = rule.count("fewest"), rule.count("most")
    if not fewest <= planes <= most:
        raise rule.forbids(
            "A side flies {low} to {high:scout}, not {n}.", low=fewest, high=most, n=planes
        )
    rule.says("The {side} has {planes:scout}.", side=side, planes=planes)
    return Flight(side, (model,) * planes, Formation(formation), aces)


def form_up(
    referee: Referee, flight: Flight, leader: Pose, stagger: float | None = None
) -> tuple[Piece, ...]:
    """A flight round its leader, with ranks a base apart unless they are staggered closer."""
    size = referee.rule("wings.basics.card")
    spacing = referee.rule("wings.formation.start-in-formation").length("spacing")
    file = size.length("width") + _WINGTIP_GAP
    rank = size.length("length") + _TAIL_GAP
    if flight.formation is not Formation.LINE_ASTERN:
        rank = min(stagger or rank, math.sqrt(max(spacing**2 - file**2, 1)))
    stations = map(flight.formation.station, range(len(flight.models)))
    return tuple(
        plane(referee, flight.side, leader.moved(-back * rank, right * file), number, model)
        for number, ((back, right), model) in enumerate(
            zip(stations, flight.models, strict=True), 1
        )
    )


def strays(referee: Referee, planes: Sequence[Piece]) -> list[Piece]:
    """The wingmen who are out of formation on the first plane, each with the reason."""
    rule = referee.rule("wings.formation.start-in-formation")
    spacing, (leader, *wingmen) = rule.length("spacing"), planes
    astray = []
    for wingman in wingmen:
        others = [other for other in planes if other is not wingman]
        gap = min(wingman.peg.distance_to(other.peg) for other in others)
        if wingman.pose.heading != leader.pose.heading:
            rule.says("{plane} is not on the leader's heading.", plane=wingman)
        elif under := [other for other in others if other.base.overlaps(wingman.base)]:
            rule.says("{plane} overlaps {others}.", plane=wingman, others=under)
        elif abs(leader.pose.off_the_nose(wingman.peg)) <= 90:
            rule.says("{plane} is not behind the leader.", plane=wingman)
        elif gap > spacing + TOUCHING:
            rule.says(
                "{plane} is {gap:cm} from his nearest neighbour, and {most:cm} is the most.",
                plane=wingman,
                gap=round(gap, 2),
                most=spacing,
            )
        else:
            continue
        astray.append(wingman)
    if not astray:
        rule.says("Everyone is behind the leader, close enough and clear of the rest.")
    return astray


def announce(referee: Referee, flight: Flight, planes: Sequence[Piece]) -> None:
    if len(planes) == 1:
        return
    referee.rule("wings.formation.start-in-formation").says(
        "{leader} leads the {side}s in {formation}.",
        leader=planes[0],
        side=flight.side,
        formation="a Vic"
        if flight.formation is Formation.VIC
        else flight.formation.replace("-", " "),
    )
    if flight.formation is Formation.VIC and len(planes) % 2 == 0:
        referee.rule("wings.formation.default-vic").says(
            "{spare} is the spare plane, so it takes the right arm.", spare=planes[-1]
        )


def form_up_at_edge(
    referee: Referee, flight: Flight, leader: Pose, depth: float
) -> tuple[Piece, ...]:
    """A flight whose leader is only `depth` from the edge behind him, staggered to fit."""
    rule = referee.rule("wings.common.deployment")
    room = depth - referee.rule("wings.basics.card").length("length") / 2
    stagger = min(rule.length("stagger"), max(room, 0.5) / max(flight.ranks - 1, 1))
    if flight.formation is Formation.LINE_ASTERN and flight.ranks > 1:
        rule.says(
            "The {side}s have no room for line astern, and step out to the right.", side=flight.side
        )
        flight = replace(flight, formation=Formation.ECHELON_RIGHT)
    planes = form_up(referee, flight, leader, stagger)
    announce(referee, flight, planes)
    return planes


def deploy(referee: Referee, table: Table, flight: Flight) -> tuple[Piece, ...]:
    """A flight in the middle of its own edge, as far forward as it may start."""
    rule = referee.rule("wings.common.deployment")
    depth = rule.length("depth")
    rule.says(
        "The {side} sets up within {depth:cm} of the {edge} edge.",
        side=flight.side,
        depth=depth,
        edge=flight.side.home,
    )
    return form_up_at_edge(referee, flight, table.in_from(flight.side.home, depth), depth)


def deploy_at(referee: Referee, table: Table, flight: Flight, spot: Point) -> tuple[Piece, ...]:
    """A flight with its leader on a player's spot, or `Illegal`."""
    rule, home = referee.rule("wings.common.deployment"), flight.side.home
    gap, depth = table.distance_from(home, spot), rule.length("depth")
    if gap > depth + TOUCHING:
        raise rule.forbids(
            "That is {gap:cm} from the {edge} edge, and a flight starts within {depth:cm}.",
            gap=gap,
            edge=home,
            depth=depth,
        )
    planes = form_up_at_edge(referee, flight, Pose(*spot, home.opposite.bearing), gap)
    if off := [plane for plane in planes if table.edge_crossed(plane.peg)]:
        raise rule.forbids("That would put {planes} off the table.", planes=off)
    return planes
