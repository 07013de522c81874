"""The state of a dogfight, and what each seat may see of it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, Self

from airsim import words
from airsim.airwar.planes import Card, Plane
from airsim.airwar.table import Table
from airsim.display import Displayable
from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game import agenda, umpire
from airsim.geometry import Point
from airsim.referee import Ruling

# No step of this game has a variant, so it has no rules value. Its options are all switches.
Umpire = umpire.Umpire[None]


@dataclass(frozen=True)
class SeatedPlane:
    """A plane with its seat, and its orders for this phase.

    `throttle` and `card` are None until chosen. All can see a card that `is_face_down`, but not
    what it is. `path` is empty until the plane has moved.
    """

    plane: Plane
    seat: str
    throttle: int | None = None
    card: Card | None = None
    is_face_down: bool = False
    quarry: str = ""
    path: tuple[Point, ...] = ()
    target: str = ""

    @property
    def name(self) -> str:
        return self.plane.name


@dataclass(frozen=True, kw_only=True)
class TableScene:
    """All that is on the table. `order` is that of movement, once it is known."""

    table: Table
    flyers: tuple[SeatedPlane, ...]
    turn: int = 0
    phase: int = 0
    order: tuple[str, ...] = ()
    are_cards_up: bool = False

    @property
    def planes(self) -> tuple[Plane, ...]:
        return tuple(flyer.plane for flyer in self.flyers)

    @property
    def flying(self) -> tuple[SeatedPlane, ...]:
        return tuple(flyer for flyer in self.flyers if flyer.plane.is_flying)

    def flyer(self, name: str) -> SeatedPlane:
        return next(flyer for flyer in self.flyers if flyer.name == name)

    def enemies_of(self, plane: Plane) -> tuple[SeatedPlane, ...]:
        return tuple(flyer for flyer in self.flying if flyer.plane.side is not plane.side)

    def marking(self, name: str, **changes: Any) -> Self:
        """With one flyer changed."""
        flyers = (replace(one, **changes) if one.name == name else one for one in self.flyers)
        return replace(self, flyers=tuple(flyers))

    def with_planes(self, planes: Iterable[Plane]) -> Self:
        named = {plane.name: plane for plane in planes}
        flyers = (replace(one, plane=named.get(one.name, one.plane)) for one in self.flyers)
        return replace(self, flyers=tuple(flyers))


@dataclass(frozen=True, kw_only=True)
class Fight(TableScene, agenda.State):
    saved_as = "Fight"


@dataclass(frozen=True, kw_only=True)
class View(Displayable, TableScene):
    outcome: agenda.Outcome | None = None

    def __repr__(self) -> str:
        return f"<View of turn {self.turn}: {words.listed(self.planes)}>"


Step = agenda.Step[None, Fight]


@dataclass(frozen=True)
class PlaneQuestion(agenda.Question[None, Fight]):
    """Something asked about one plane."""

    name: str


def view(umpire: Umpire, fight: Fight, seats: Collection[str]) -> View:
    def seen(flyer: SeatedPlane) -> SeatedPlane:
        if flyer.seat in seats:
            return flyer
        return replace(flyer, throttle=None, card=flyer.card if fight.are_cards_up else None)

    return View(
        table=fight.table,
        flyers=tuple(map(seen, fight.flyers)),
        turn=fight.turn,
        phase=fight.phase,
        order=fight.order,
        are_cards_up=fight.are_cards_up,
        outcome=fight.outcome,
    )


def barring(bar: Illegal | None) -> Ruling | None:
    """A refusal, as the reason beside a greyed-out choice."""
    return Ruling(bar.rule, "{why}", {"why": str(bar)}) if bar else None
