"""The defender's face-down cards: laying them out, and finding out what they are."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.choices import Choice, Prompt, Spot
from airsim.geometry import Point
from airsim.referee import Referee
from airsim.wings.game.rules import Question, Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Post
from airsim.wings.game.view import View
from airsim.wings.ground import GroundWeapon
from airsim.wings.ground_targets import Target
from airsim.wings.pieces import Piece, PieceKind
from airsim.wings.table import Side

LAY, LEAVE, DONE = "lay", "leave", "done"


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
        if self.card != sky.posts[-1].name:
            instead.append(Choice(DONE, "Leave all the rest too"))
        spot = Spot(sky.table.outline.bounds, lambda at: self._moved(umpire, sky, at), (*instead,))
        return Prompt(f"Place {self.card} {self.advice(umpire)}.", spot, LAY, self.card)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        if point := Spot.point_in(action):
            return sky.with_post(self._moved(umpire, sky, point))
        if action == DONE:
            return replace(sky, agenda=tuple(s for s in sky.agenda if not isinstance(s, Lay)))
        return sky

    def _moved(self, umpire: Umpire, sky: Sky, spot: Point) -> Post:
        post = sky.post(self.card)
        others = [other.piece for other in sky.posts if other is not post]
        piece = post.piece.at(self.placed(umpire, sky, others, spot).pose)
        return replace(post, piece=piece, archie=post.archie and replace(post.archie, gun=piece))


def leave_as_laid(umpire: Umpire, view: View, prompt: Prompt) -> str:
    """A bot's answer: the set-up has already spread the cards out."""
    return LEAVE if prompt.about == view.posts[-1].name else DONE


def with_posts(sky: Sky, posts: Sequence[Post], lay: type[Lay]) -> Sky:
    """With these in place of the scenery of the same names, and the defender to lay them."""
    names = [post.name for post in posts]
    scenery = tuple(piece for piece in sky.scenery if piece.name not in names)
    sky = replace(sky, posts=tuple(posts), scenery=scenery)
    return sky.next(*(lay(sky.leader(Side.DEFENDER), name) for name in names))


def unknown_targets(sky: Sky) -> list[Post]:
    targets = (piece for piece in sky.scenery if piece.kind is PieceKind.GROUND_TARGET)
    return [Post(piece, Side.DEFENDER, is_hidden=True) for piece in targets]


def turned_up(
    umpire: Umpire,
    sky: Sky,
    reveal: Callable[[Referee, Iterable[Target], Sequence[Piece]], Iterable[Target]],
    weapon_of: Callable[[Referee, Target], GroundWeapon | None],
) -> Sky:
    """Roll for the targets that an attacker has come near, and arm them."""
    unknown = (Target(post.piece) for post in sky.posts if post.is_hidden)
    attackers = [plane.piece for plane in sky.flying if plane.side is Side.ATTACKER]
    for target in reveal(umpire, unknown, attackers):
        if target.type:
            piece = replace(target.piece, model=target.type.value)
            sky = sky.with_post(Post(piece, Side.DEFENDER, weapon_of(umpire, target)))
    return sky
