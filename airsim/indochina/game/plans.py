"""What the French may choose: an aircraft with its load, and then each pass."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.game.choices import Between, Choice, OneOf, Series, Simple, Spot
from airsim.geometry import Point, Pose
from airsim.indochina import napalm, rockets
from airsim.indochina.aircraft import (
    BOMBS,
    LOADS,
    AttackStyle,
    Load,
    aircraft_named,
    aircraft_names,
    attacks_with,
    carries,
)
from airsim.indochina.flight import AttackRun, flight_path
from airsim.indochina.game.state import Sortie
from airsim.indochina.ground import Ground
from airsim.referee import Referee, Ruling

GO_HOME, GUNS_ONLY = "go home", "guns only"


@dataclass(frozen=True)
class Arming(Series):
    """An aircraft and its load, as in "Bearcat, napalm"."""

    referee: Referee

    def after(self, pieces: Sequence[str]) -> Simple | None:
        if not pieces:
            return OneOf.from_texts(*aircraft_names(self.referee))
        if len(pieces) > 1:
            return None
        plane = aircraft_named(self.referee, pieces[0])
        none = Ruling(LOADS, "The {plane} does not carry that.", {"plane": plane})
        counts = {load: carries(self.referee, plane, load) for load in Load}
        loads = (
            Choice(load.value, f"{load.capitalize()} ({n})", None if n else none)
            for load, n in counts.items()
        )
        return OneOf((*loads, *[Choice(GUNS_ONLY)] * (not any(counts.values()))))

    def sortie(self, action: str) -> Sortie:
        name, chosen = self.pieces_in(action)
        plane = aircraft_named(self.referee, name)
        load = Load.ROCKETS if chosen == GUNS_ONLY else Load(chosen)
        return Sortie(plane, load, carries(self.referee, plane, load))


@dataclass(frozen=True)
class Plan(Series):
    """An attack, its salvo or napalm box if it has one, the target point and the heading.

    As in "strafing, 8 7, 90" or "rockets with guns, 4, 8 7, 90".
    """

    referee: Referee
    ground: Ground
    sortie: Sortie

    def after(self, pieces: Sequence[str]) -> Simple | None:
        if not pieces:
            return self._attacks()
        if pieces[0] == GO_HOME:
            return None
        detail = self.detail(AttackStyle(pieces[0]))
        if detail and len(pieces) == 1:
            return detail
        match pieces[2 if detail else 1 :]:
            case []:
                return Spot((0, 0, self.ground.width, self.ground.depth), self._check)
            case [spot] if point := Spot.point_in(spot):
                x, y = point
                rule = "indochina.flight.entry-point"
                return Between(0, 359, "Heading", rule, "degree", True, lambda to: Pose(x, y, to))
        return None

    def detail(self, attack: AttackStyle) -> OneOf | None:
        if attack.uses_rockets:
            sizes = rockets.salvo_sizes(self.referee, self.sortie.left)
            return OneOf(tuple(Choice(str(size), f"{size} rockets") for size in sizes))
        if attack is AttackStyle.NAPALM:
            names = (name for name, _ in napalm.tp_boxes(self.referee))
            return OneOf(tuple(Choice(name, self._spread(n)) for n, name in enumerate(names)))
        return None

    def run(self, pieces: Sequence[str], aim: Pose) -> AttackRun:
        attack, load = AttackStyle(pieces[0]), self.sortie.load
        boxes = [name for name, _ in napalm.tp_boxes(self.referee)]
        return AttackRun(
            self.sortie.plane,
            attack,
            aim,
            salvo=int(pieces[1]) if attack.uses_rockets else 0,
            bomb=load if load in BOMBS else Load.MEDIUM,
            tp_box=boxes.index(pieces[1]) if attack is AttackStyle.NAPALM else 0,
        )

    def _attacks(self) -> OneOf:
        plane, load, left = self.sortie.plane, self.sortie.load, self.sortie.left
        has_some = rockets.salvo_sizes(self.referee, left) if load is Load.ROCKETS else left
        spent = None if has_some else Ruling(LOADS, "The {load} are all gone.", {"load": load})
        if spent and load is Load.NAPALM:
            spent = Ruling(LOADS, "The napalm is all gone.", {})
        attacks = (Choice(attack.value, barred=spent) for attack in attacks_with(plane, load))
        return OneOf((*attacks, Choice(AttackStyle.STRAFE.value), Choice(GO_HOME)))

    def _spread(self, tp_box: int) -> str:
        name, _ = napalm.tp_boxes(self.referee)[tp_box]
        lean = sum(box.right for box, _ in napalm.pattern(self.referee, tp_box))
        return f"Box {name}" + (f": spread {'right' if lean > 0 else 'left'}" if lean else "")

    def _check(self, point: Point) -> None:
        flight_path(self.referee.aside(), self.ground, Pose(*point))
