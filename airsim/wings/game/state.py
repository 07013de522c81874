"""The whole state of a game, secrets and all."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from airsim.frozen import replace
from airsim.game.agenda import State
from airsim.game.events import Event
from airsim.game.umpire import Umpire
from airsim.referee import Referee
from airsim.wings.basics.condition import cards_held
from airsim.wings.basics.damage import DamageCard, draw_damage
from airsim.wings.basics.firing import Shot
from airsim.wings.game.units import HasParts, Plane, Post, Presence
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.table import Side, Table


@dataclass(frozen=True)
class Shooter:
    """Something that fires once in a phase. `name` is its piece's."""

    saved_as = "Shooter"

    name: str

    def has_aim(self, umpire: Umpire[Any], sky: Sky, target: Target) -> bool:
        return False

    def fired(
        self, umpire: Umpire[Any], sky: Sky, target: Target, cards: Sequence[DamageCard]
    ) -> Sky:
        """Jam, or spend a round, now that the target has drawn these cards."""
        return sky

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Target(ABC):
    """Something that can be shot at. As text, it is the action that picks it."""

    name: str

    def deal(self, umpire: Umpire[Any], sky: Sky, attack: Attack) -> tuple[Sky, DamageCard]:
        """Draw one card of an attack, face up, and take it."""
        with umpire.about(self.name):
            card = sky.draw(umpire, attack.deck, f"{attack.shooter}'s shot at {self}")
            sky = replace(sky, face_up=(*sky.face_up, card))
            return self.take(umpire, sky, attack, card), card

    def in_the_air(self, sky: Sky) -> Piece | None:
        """Its piece, if it is the kind of target that a gun can keep its aim on."""
        return None

    @abstractmethod
    def take(self, umpire: Umpire[Any], sky: Sky, attack: Attack, card: DamageCard) -> Sky: ...

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Attack:
    """A shot that a seat may take, or has taken."""

    seat: str
    shooter: Shooter
    target: Target
    deck: str
    shot: Shot
    is_declared: bool = False
    is_aimed: bool = False


@dataclass(frozen=True)
class SecretNote:
    """Something that one side has written down in secret."""

    side: Side
    value: object


class OwedCard(NamedTuple):
    """A card that a burning piece must draw before the turn goes on."""

    piece: str
    deck: str


@dataclass(frozen=True, kw_only=True)
class Sky(State, HasParts):
    """Phase 0 is planning. `offers` are the shots open in this phase, and `attacks` those taken.

    `scenery` is clouds and objectives. `face_up` holds the damage cards of all but planes. The
    sky's `parts` are public. At a real table, where the pieces stand is not known.
    """

    saved_as = "Sky"

    table: Table
    planes: tuple[Plane, ...] = ()
    posts: tuple[Post, ...] = ()
    scenery: tuple[Piece, ...] = ()
    notes: tuple[SecretNote, ...] = ()
    packs: int = 1
    face_up: tuple[DamageCard, ...] = ()
    turn: int = 0
    phase: int = 0
    offers: tuple[Attack, ...] = ()
    attacks: tuple[Attack, ...] = ()
    events: tuple[Event, ...] = ()
    owed: tuple[OwedCard, ...] = ()
    is_real_table: bool = False

    def at_rest(self) -> Sky:
        return replace(self, agenda=(), events=())

    def noting(self, event: Event) -> Sky:
        return replace(self, events=(*self.events, event))

    def owing(self, piece: str, decks: Iterable[str]) -> Sky:
        return replace(self, owed=(*self.owed, *(OwedCard(piece, deck) for deck in decks)))

    def owed_by(self, piece: str) -> list[str]:
        return [card.deck for card in self.owed if card.piece == piece]

    def let_off(self, piece: str) -> Sky:
        """With none of the cards that this piece owed."""
        return replace(self, owed=tuple(card for card in self.owed if card.piece != piece))

    @property
    def flying(self) -> list[Plane]:
        flying = Presence.FLYING
        return [plane for plane in self.planes if plane.status is flying]

    @property
    def clouds(self) -> list[Piece]:
        return [piece for piece in self.scenery if piece.kind is PieceKind.CLOUD]

    def plane(self, name: str) -> Plane:
        return next(plane for plane in self.planes if plane.piece.name == name)

    def post(self, name: str) -> Post:
        return next(post for post in self.posts if post.name == name)

    def with_planes(self, changed: Iterable[Plane]) -> Sky:
        """With these in place of the planes of the same names."""
        if not (by_name := {plane.piece.name: plane for plane in changed}):
            return self
        return replace(self, planes=tuple([by_name.get(p.piece.name, p) for p in self.planes]))

    def with_plane(self, plane: Plane) -> Sky:
        return self.with_planes((plane,))

    def with_post(self, post: Post) -> Sky:
        return replace(self, posts=tuple(post if p.name == post.name else p for p in self.posts))

    def with_scenery(self, piece: Piece) -> Sky:
        return replace(
            self, scenery=tuple(piece if p.name == piece.name else p for p in self.scenery)
        )

    def leader(self, side: Side) -> str:
        """The seat that decides for a side as a whole, and mans its guns on the ground."""
        return self.seats_of(side)[0]

    @property
    def cards_out(self) -> tuple[DamageCard, ...]:
        """What is missing from the damage decks."""
        gone = cards_held(plane.condition for plane in self.planes if plane.status is Presence.GONE)
        # A plane that is going down keeps its cards until everyone has fired.
        flying = [hit.card for plane in self.flying for hit in plane.condition.hits]
        return (*gone, *flying, *self.face_up)

    def draw(self, referee: Referee, deck: str, purpose: str) -> DamageCard:
        """A card from what is left of a damage deck. It stays in until somebody holds it."""
        return draw_damage(referee, deck, purpose, self.cards_out, packs=self.packs)
