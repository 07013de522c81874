"""Anti-aircraft artillery: guess where a plane will be, and put a shell there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.geometry import TOUCHING, Point, Segment
from airsim.referee import Referee
from airsim.wings.setup.clouds import is_through_cloud
from airsim.wings.setup.pieces import Piece


@dataclass(frozen=True)
class Archie:
    """A gun, with its shell in the air at `marker` and `level`, or so many turns `reloading`."""

    gun: Piece
    marker: Point | None = None
    level: int | None = None
    reloading: int = 0

    @property
    def is_loaded(self) -> bool:
        return self.marker is None and not self.reloading


@dataclass(frozen=True)
class Burst:
    """The gun afterwards, the planes caught, and the deck of each card that they all draw."""

    archie: Archie
    caught: tuple[Piece, ...] = ()
    draws: tuple[str, ...] = ()


def place_marker(
    referee: Referee,
    archie: Archie,
    marker: Point,
    level: int | None = None,
    *,
    clouds: Sequence[Piece] = (),
) -> Archie:
    """The gun once it has fired at `marker`, during planning. Raises `Illegal` if it cannot."""
    rule = referee.rule("wings.basics.archie")
    line, reach = Segment(archie.gun.peg, marker), rule.length("reach")
    if not archie.is_loaded:
        raise referee.rule("wings.basics.archie-reload").forbids(
            "{gun} is not loaded.", gun=archie.gun
        )
    if line.length > reach + TOUCHING:
        raise rule.forbids(
            "That is {distance:cm} from the gun, which reaches {reach:cm}.",
            distance=line.length,
            reach=reach,
        )
    if level is not None and level < 1:
        raise rule.forbids("The shell must burst above the ground.")
    if is_through_cloud(line, clouds):
        raise referee.rule("wings.cloudy-patrol.line-of-sight").forbids(
            "The gunners cannot see that spot for cloud."
        )
    rule.says("{gun} fires. The shell will burst after the turn's last move.", gun=archie.gun)
    return replace(archie, marker=marker, level=level)


def burst_shell(referee: Referee, archie: Archie, planes: Iterable[Piece]) -> Burst:
    """After a turn's last move, the shell bursts or, with none in the air, the crew reloads.

    Gives the planes `caught`, the deck of each card that each `draws`, and the `archie` afterwards.
    """
    if archie.marker is None:
        return Burst(reload(referee, archie))
    rule = referee.rule("wings.basics.archie-burst")
    caught = tuple(
        plane
        for plane in planes
        if (archie.level is None or plane.altitude in (None, archie.level))
        and plane.base.distance_to(archie.marker) <= rule.length("marker") / 2 + TOUCHING
    )
    rule.says("The shell bursts, and catches {who}.", who=caught or "nobody")
    turns = referee.rule("wings.basics.archie-reload").count("turns")
    draws = (rule.word("deck"),) * rule.count("cards") if caught else ()
    return Burst(Archie(archie.gun, reloading=turns), caught, draws)


def reload(referee: Referee, archie: Archie) -> Archie:
    """A turn spent reloading."""
    if not archie.reloading:
        return archie
    archie = replace(archie, reloading=archie.reloading - 1)
    referee.rule("wings.basics.archie-reload").says(
        "{gun} is {state}.", gun=archie.gun, state="loaded" if archie.is_loaded else "reloading"
    )
    return archie
