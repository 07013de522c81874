"""A scenario laid out and ready to fly, and how much of it each player may see."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from airsim.display import Displayable, Suggesting
from airsim.errors import find
from airsim.figures import Value
from airsim.frozen import replace
from airsim.game.umpire import UMPIRE
from airsim.geometry import Pose
from airsim.wings.setup.formation import Flight, Flyer
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.table import Side

Forces = tuple[Flight, Flight]


@dataclass(frozen=True)
class Waiting:
    """A plane that starts off the table. All may read `how`; only its side knows its `entry`.

    `turn` is the first turn that it flies, or None if its owner may choose. The planes of one
    `group` come on together, at a place that is still to be picked.
    """

    saved_as = "Waiting"

    plane: str
    side: Side
    how: str
    turn: int | None = None
    entry: Pose | None = None
    group: int | None = None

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
class SetUp(Displayable, Suggesting):
    """A table laid out. Its display shows what all may know, unless `seen_by` says more."""

    forces: Forces
    layout: Layout
    summary: str = ""
    notes: tuple[str, ...] = ()
    facts: tuple[tuple[str, Value | None], ...] = ()
    waiting: tuple[Waiting, ...] = ()
    secrets: tuple[Secret, ...] = ()
    chosen: Mapping[str, Value] = field(default_factory=dict)
    # Whose secrets a display may show. None until `seen_by` says.
    viewer: str | None = None

    @property
    def flyers(self) -> tuple[Flyer, ...]:
        return tuple(flyer for flight in self.forces for flyer in flight.flyers)

    def piece(self, name: str) -> Piece:
        return next(piece for piece in self.layout.pieces if piece.name == name)

    def adding(
        self,
        *pieces: Piece,
        notes: Iterable[str] = (),
        waiting: Iterable[Waiting] = (),
        secrets: Iterable[Secret] = (),
        **facts: Value | None,
    ) -> SetUp:
        return replace(
            self,
            layout=self.layout.adding(*pieces),
            notes=tuple(dict.fromkeys((*self.notes, *notes))),
            facts=(*self.facts, *facts.items()),
            waiting=(*self.waiting, *waiting),
            secrets=(*self.secrets, *secrets),
        )

    def seen_by(self, viewer: str | None) -> SetUp:
        """Without what is kept from this side, or with None from either. The "umpire" sees all."""
        viewer = viewer and find("viewer", viewer, (*Side, UMPIRE))
        if viewer == UMPIRE:
            return replace(self, viewer=viewer)
        side = Side(viewer) if viewer else None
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
            chosen={},  # Options may be secret.
            viewer=viewer,
        )

    def __repr__(self) -> str:
        attackers, defenders = (len(flight.flyers) for flight in self.forces)
        return f"<SetUp: {attackers} against {defenders}, on {self.layout.table}>"
