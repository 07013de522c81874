"""What one seat can see of a game."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from airsim.display import Displayable
from airsim.frozen import replace
from airsim.game.agenda import Outcome
from airsim.game.events import Event
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Loss, Seen, visible_damage
from airsim.wings.basics.plan_restrictions import Plan
from airsim.wings.game.state import Attack, SecretNote, Sky
from airsim.wings.game.units import HasParts, Plane, Post, Presence
from airsim.wings.scoring import Ending
from airsim.wings.setup.formation import Role
from airsim.wings.setup.pieces import Layout, Piece, PieceKind
from airsim.wings.setup.table import Side, Table

Disguise = Callable[[object], object | None]
_FACE_DOWN = ("hit", "burn", "tank", "choose")


@dataclass(frozen=True)
class SeenPlane(Displayable, HasParts):
    """What anyone can tell of a plane. `own` is the whole truth, for the seat that flies it."""

    piece: Piece
    model: Aircraft
    side: Side
    seat: str
    role: Role | None
    status: Presence
    damage: Seen
    height: Height | None
    has_planned: bool
    flown: Plan
    came_from: Piece | None
    tailing: str
    ending: Ending | None
    loss: Loss | None
    gone_at: tuple[int, int] | None
    own: Plane | None

    @property
    def name(self) -> str:
        return self.piece.name

    def __repr__(self) -> str:
        return f"<Plane {self.name}: {self.model}, {self.status}>"


@dataclass(frozen=True)
class View(Displayable, HasParts):
    """The public part of a `Sky`, with the viewer's own planes, notes and open shots."""

    table: Table
    turn: int
    phase: int
    planes: tuple[SeenPlane, ...]
    posts: tuple[Post, ...]
    scenery: tuple[Piece, ...]
    notes: tuple[SecretNote, ...]
    offers: tuple[Attack, ...]
    attacks: tuple[Attack, ...]
    outcome: Outcome | None
    events: tuple[Event, ...] = ()

    @property
    def flying(self) -> list[SeenPlane]:
        return [plane for plane in self.planes if plane.status is Presence.FLYING]

    @property
    def layout(self) -> Layout:
        """All that there is to draw, with any plane that has only just gone."""
        now = (self.turn, self.phase)
        planes = (p.piece for p in self.planes if p.status is Presence.FLYING or p.gone_at == now)
        return Layout(self.table, (*self.scenery, *(post.piece for post in self.posts), *planes))

    def plane(self, name: str) -> SeenPlane:
        return next(plane for plane in self.planes if plane.name == name)

    def own(self, name: str) -> Plane:
        """One of the viewer's planes."""
        return next(plane.own for plane in self.planes if plane.own and plane.name == name)

    def __repr__(self) -> str:
        return f"<View of turn {self.turn}, phase {self.phase}: {len(self.flying)} flying>"


def view_of(referee: Referee, sky: Sky, seats: Collection[str], disguise: Disguise) -> View:
    sides = [seat.side for seat in sky.seats if seat.name in seats]
    return View(
        table=sky.table,
        turn=sky.turn,
        phase=sky.phase,
        planes=tuple(_seen(referee, plane, plane.seat in seats, disguise) for plane in sky.planes),
        posts=tuple(post if post.side in sides else _from_above(post) for post in sky.posts),
        scenery=sky.scenery,
        notes=tuple(note for note in sky.notes if note.side in sides),
        offers=tuple(offer for offer in sky.offers if offer.seat in seats),
        attacks=sky.attacks,
        outcome=sky.outcome,
        parts=sky.parts,
        events=tuple([event for event in sky.events if event.verb not in _FACE_DOWN]),
    )


def _seen(referee: Referee, plane: Plane, is_own: bool, disguise: Disguise) -> SeenPlane:
    return SeenPlane(
        piece=plane.piece,
        model=plane.model,
        side=plane.side,
        seat=plane.seat,
        role=plane.role,
        status=plane.status,
        damage=visible_damage(referee, plane.condition),
        height=plane.height,
        has_planned=bool(plane.plan),
        flown=plane.flown,
        came_from=plane.came_from,
        tailing=plane.tailing,
        ending=plane.ending,
        loss=plane.condition.loss,
        gone_at=plane.gone_at,
        own=plane if is_own else None,
        parts=tuple(shown for shown in map(disguise, plane.parts) if shown is not None),
    )


def _from_above(post: Post) -> Post:
    if not post.is_hidden:
        return post
    back = replace(post.piece, kind=PieceKind.GROUND_TARGET, model="")
    return Post(back, post.side, cards=post.cards, is_hidden=True)
