"""A side's face-down cards: laying them out, and finding out what they are."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.choices import Choice, Prompt, Spot
from airsim.geometry import Point
from airsim.referee import Referee
from airsim.wings.basics.ground import GroundWeapon
from airsim.wings.game.start.weather import LEAVE
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Umpire
from airsim.wings.game.units import Post
from airsim.wings.game.view import View
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scenarios import schema
from airsim.wings.scenarios.schema import group_name
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side

LAY, DONE = "lay", "done"


@dataclass(frozen=True)
class Lay(Question):
    """The cards start on legal spots and move one at a time, so there is always room for all."""

    card: str

    def advice(self, umpire: Umpire) -> str:
        """Where a card may go, to end a sentence."""
        raise NotImplementedError

    def placed(self, umpire: Umpire, sky: Sky, others: Sequence[Piece], spot: Point) -> Piece:
        """A card on that spot, or `Illegal`."""
        raise NotImplementedError

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        instead = [Choice(LEAVE, "Leave it where it is")]
        if self.card != group_of(sky.posts, self.card)[-1].name:
            instead.append(Choice(DONE, "Leave all the rest too"))
        spot = Spot(sky.table.outline.bounds, lambda at: self._moved(umpire, sky, at), (*instead,))
        return Prompt(f"Place {self.card} {self.advice(umpire)}.", spot, LAY, self.card)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        if point := Spot.point_in(action):
            return sky.with_post(self._moved(umpire, sky, point))
        if action == DONE:
            return replace(sky, agenda=tuple(s for s in sky.agenda if type(s) is not type(self)))
        return sky

    def _moved(self, umpire: Umpire, sky: Sky, spot: Point) -> Post:
        post = sky.post(self.card)
        others = [other.piece for other in group_of(sky.posts, self.card) if other is not post]
        piece = post.piece.at(self.placed(umpire, sky, others, spot).pose)
        return replace(post, piece=piece, archie=post.archie and replace(post.archie, gun=piece))


class FaceDown(Mechanism):
    """The base of each mechanism whose cards a player lays."""

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        """The set-up has already spread the cards out."""
        if prompt.topic != LAY:
            return super().answer(umpire, view, prompt)
        return LEAVE if prompt.about == group_of(view.posts, prompt.about)[-1].name else DONE


def numbered(pieces: Iterable[Piece], name: str, side: Side) -> list[Piece]:
    """As a side's group of that name: T1 and T2, or Gun 1 and Gun 2."""
    return [
        replace(piece, name=schema.numbered(name, n), side=side)
        for n, piece in enumerate(pieces, 1)
    ]


def group_of(posts: Iterable[Post], name: str) -> list[Post]:
    """Those of the group that has this name, or that this piece is in."""
    return [post for post in posts if group_name(post.name) == group_name(name)]


def with_posts(sky: Sky, posts: Sequence[Post]) -> Sky:
    """With these in place of any scenery of the same names."""
    names = [post.name for post in posts]
    scenery = tuple(piece for piece in sky.scenery if piece.name not in names)
    return replace(sky, posts=(*sky.posts, *posts), scenery=scenery)


def unknown(pieces: Iterable[Piece]) -> list[Post]:
    return [Post(piece, piece.side, is_hidden=True) for piece in pieces if piece.side]


def turned_up(
    umpire: Umpire,
    sky: Sky,
    posts: Sequence[Post],
    reveal: Callable[[Referee, Iterable[GroundTarget], Sequence[Piece]], Iterable[GroundTarget]],
    weapon_of: Callable[[Referee, GroundTarget], GroundWeapon | None],
) -> Sky:
    """Roll for those of these posts that an enemy has come near, and arm them."""
    for side in dict.fromkeys(post.side for post in posts):
        hidden = (
            GroundTarget(post.piece) for post in posts if post.is_hidden and post.side is side
        )
        enemies = [plane.piece for plane in sky.flying if plane.side is not side]
        for target in reveal(umpire, hidden, enemies):
            if target.type:
                piece, weapon = (
                    replace(target.piece, model=target.type.value),
                    weapon_of(umpire, target),
                )
                post = sky.post(piece.name)
                sky = sky.with_post(replace(post, piece=piece, weapon=weapon, is_hidden=False))
    return sky
