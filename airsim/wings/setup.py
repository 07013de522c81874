"""A scenario laid out and ready to fly, and how much of it each player may see."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from airsim.geometry import Pose
from airsim.referee import Referee
from airsim.wings.clouds import Month, place_clouds
from airsim.wings.forces import Forces
from airsim.wings.formation import Flyer, deploy
from airsim.wings.options import Choices, Option, Value
from airsim.wings.pieces import Layout
from airsim.wings.table import Side

CLOUDS = Option("clouds", "With clouds")
MONTH = Option(
    "month",
    "Month",
    {0: "Roll if needed"} | {month.value: month.name.title() for month in Month},
    more=True,
    needs=("clouds", True),
)


@dataclass(frozen=True)
class Waiting:
    """A plane that starts off the table. All may read `how`; only its side knows its `entry`.

    `turn` is the first turn that it flies, or None if its owner may choose.
    """

    plane: str
    side: Side
    how: str
    turn: int | None = None
    entry: Pose | None = None

    def __str__(self) -> str:
        return f"waiting {self.how.removesuffix('.')}"


@dataclass(frozen=True)
class Secret:
    """A sentence that only its `owner` and the umpire may read.

    If it is about a `piece`, the others see that piece with `disguise` for its model, or not at all
    if it has no disguise. A piece's name must not give it away.
    """

    owner: Side | None
    text: str
    piece: str = ""
    disguise: str = ""


@dataclass(frozen=True)
class SetUp:
    """What a game starts from. `summary`, `notes` and `facts` are open to all."""

    forces: Forces
    layout: Layout
    summary: str = ""
    notes: tuple[str, ...] = ()
    facts: tuple[tuple[str, Value | None], ...] = ()
    waiting: tuple[Waiting, ...] = ()
    secrets: tuple[Secret, ...] = ()
    # The scenario fills these in.
    scenario: str = ""
    choices: Choices = field(default_factory=Choices)

    @property
    def flyers(self) -> tuple[Flyer, ...]:
        return tuple(flyer for flight in self.forces for flyer in flight.flyers)

    def seen_by(self, side: Side | None) -> SetUp:
        """Without what is kept from this side, or with None from either. Choices may be secret."""
        known = tuple(secret for secret in self.secrets if side and secret.owner is side)
        disguises = {s.piece: s.disguise for s in self.secrets if s.piece and s not in known}
        pieces = tuple(
            replace(piece, model=disguises.get(piece.name, piece.model))
            for piece in self.layout.pieces
            if disguises.get(piece.name) != ""
        )
        return replace(
            self,
            layout=Layout(self.layout.table, pieces),
            waiting=tuple(w if w.side is side else replace(w, entry=None) for w in self.waiting),
            secrets=known,
            choices=Choices(),
        )


def under_clouds(referee: Referee, choices: Choices, ground: Layout) -> Layout:
    """Add the clouds, if they were asked for: after the objectives, and before the planes."""
    if not choices.is_on(CLOUDS.name):
        return ground
    month = choices.count(MONTH.name)
    return place_clouds(referee, ground, Month(month) if month else None).layout


def at_edges(referee: Referee, choices: Choices, forces: Forces, ground: Layout) -> SetUp:
    """The usual start, over ground that holds the objectives: clouds, defender, attacker."""
    attacker, defender = forces
    sky, table = under_clouds(referee, choices, ground), ground.table
    planes = *deploy(referee, table, defender), *deploy(referee, table, attacker)
    return SetUp(forces, sky.adding(*planes))
