"""Machine guns that their owner sites anywhere, well apart, before the planes are set up."""

from dataclasses import dataclass

from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game.choices import Choice, Prompt, Spot
from airsim.geometry import Point, Pose
from airsim.referee import Referee
from airsim.wings.basics.ground import aa_machine_gun
from airsim.wings.game.start.weather import LEAVE
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.game.units import Post
from airsim.wings.game.view import View
from airsim.wings.mechanisms.aerodrome import raid
from airsim.wings.mechanisms.ground_fire.face_down import group_of, numbered, with_posts
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scenarios.schema import GroundEntry
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.set_up import SetUp

GUARD_GUNS, SITE_GUN = "guard guns", "site gun"


@dataclass(frozen=True)
class SiteGun(Question):
    """Each gun must keep clear of those before it, which are already sited."""

    saved_as = "SiteGun"

    place: int

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        post = sky.posts[self.place]
        try:
            self._moved(umpire.aside(), sky, post.piece.peg)
            instead: tuple[Choice, ...] = (Choice(LEAVE, "Leave it where it is"),)
        except Illegal:
            instead = ()
        spot = Spot(sky.table.outline.bounds, lambda at: self._moved(umpire, sky, at), instead)
        return Prompt(f"Place {post} where it will do most good.", spot, SITE_GUN, post.name)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        point = Spot.point_in(action)
        return sky if point is None else sky.with_post(self._moved(umpire, sky, point))

    def _moved(self, referee: Referee, sky: Sky, point: Point) -> Post:
        post = sky.posts[self.place]
        sited = [p.piece for p in group_of(sky.posts[: self.place], post.name)]
        piece = post.piece.at(Pose(*point, post.piece.pose.heading))
        raid.check_guns(referee, sky.table, [*sited, piece])
        return replace(post, piece=piece)


class GuardGuns(Mechanism):
    words = (GUARD_GUNS,)
    saves = (SiteGun,)

    def lay(self, values: Values, laid: SetUp, name: str, entry: GroundEntry) -> SetUp:
        if entry.kind != GUARD_GUNS:
            return super().lay(values, laid, name, entry)
        referee = values.referee
        forward = aa_machine_gun(referee.aside()).reach if values.meet(entry.forward_when) else 0
        centre = laid.piece(entry.near).shifted(entry.side.enemy.home.bearing, forward).peg
        guns = raid.guns_round(referee, laid.layout.table, centre)
        return laid.adding(*numbered(guns, name, entry.side))

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        guns = self.ground(laid.layout.pieces, GUARD_GUNS)
        posts = [Post(gun, gun.side, aa_machine_gun(umpire)) for gun in guns if gun.side]
        return super().begin(umpire, with_posts(sky, posts), laid)

    def ground_questions(self, sky: Sky) -> list[Step]:
        guns = self.ground(sky.posts, GUARD_GUNS)
        sitings = (SiteGun(sky.leader(gun.side), sky.posts.index(gun)) for gun in guns)
        return [*super().ground_questions(sky), *sitings]

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        """Take the suggestion, if that is still open."""
        if prompt.topic == SITE_GUN and isinstance(prompt.choices, Spot) and prompt.choices.instead:
            return LEAVE
        return super().answer(umpire, view, prompt)
