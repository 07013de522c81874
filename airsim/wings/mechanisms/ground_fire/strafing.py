"""Face-down targets in play: turning them up, and shooting them up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from airsim import words
from airsim.frozen import replace
from airsim.game.events import Event
from airsim.geometry import Point
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.planning import plan_length
from airsim.wings.bots.goals import Mission, homeward
from airsim.wings.bots.strafer import AimPoint, attack_run, is_badly_hurt, low_level
from airsim.wings.game.events import Offer
from airsim.wings.game.moving import Leave
from airsim.wings.game.shooting import Fire
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, TurnOrder, Umpire
from airsim.wings.game.units import Plane, Post
from airsim.wings.game.view import View
from airsim.wings.mechanisms.ground_fire import face_down
from airsim.wings.mechanisms.ground_fire import targets as ground_targets
from airsim.wings.mechanisms.ground_fire.face_down import FaceDown
from airsim.wings.mechanisms.mechanism import Mechanism, Objective, rules_of
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.schema import GroundEntry, is_among
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import SetUp

TARGETS = "face-down targets"
# For an umpire who does not log every card.
ATTACKED, NEUTRALISED = "attacked", "neutralised"
# To a bot, in damage cards: a first hit scores at once, and later ones only in the end.
_FRESH, _HIT_BEFORE = 1.5, 1


@dataclass(frozen=True)
class Havoc:
    """The targets' count so far, for the status list."""

    saved_as = "Havoc"

    attacked: int = 0
    neutralised: int = 0

    @classmethod
    def from_posts(cls, posts: Sequence[Post]) -> "Havoc":
        return cls(sum(bool(p.cards) for p in posts), sum(p.is_neutralised for p in posts))

    def __str__(self) -> str:
        return f"{words.amount(self.attacked, 'target')} attacked, {self.neutralised} neutralised"


def _posts_named(game: Sky | View, name: str) -> list[Post]:
    return [post for post in game.posts if is_among(post.name, name)]


@dataclass(frozen=True, kw_only=True)
class Strafing(Objective):
    word = "strafe"
    deeds = ("target attacked", "target neutralised")

    def posts(self, game: Sky | View) -> list[Post]:
        return [post for name in self.live(game) for post in _posts_named(game, name)]

    def is_met(self, umpire: Umpire, game: Sky | View) -> bool:
        return any(post.cards for post in self.posts(game))

    def is_unfinished(self, umpire: Umpire, sky: Sky | View) -> bool:
        return not all(post.is_neutralised for post in self.posts(sky))

    def has_work(self, umpire: Umpire, view: View, plane: Plane) -> bool:
        return self.is_unfinished(umpire, view)

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        havoc = Havoc.from_posts(_posts_named(sky, target))
        counts = dict(zip(self.deeds, (havoc.attacked, havoc.neutralised), strict=True))
        return Achievement(counts, "")

    def offers(self, sky: Sky, target: str) -> Iterator[Offer]:
        for verb in (ATTACKED, NEUTRALISED):
            for post in _posts_named(sky, target):
                yield Offer(f"Target {verb}", post.name, Event(verb, post.name))

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        if plane.side is not self.side:
            return Mission()
        marks = [
            AimPoint([post.piece.peg] * plan_length(umpire), _HIT_BEFORE if post.cards else _FRESH)
            for post in self.posts(view)
            if not post.is_neutralised
        ]
        if not marks or (is_badly_hurt(plane) and self.is_met(umpire, view)):
            return homeward(view.table, plane.side.home)
        return Mission(attack_run(umpire, plane, marks, low_level(umpire)), fight=0.5)


@dataclass(frozen=True)
class CountHavoc(Step):
    saved_as = "CountHavoc"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if not sky.attacks:
            return sky
        posts = [p for _, name in rules_of(umpire).aims(Strafing) for p in _posts_named(sky, name)]
        return sky.with_part(Havoc.from_posts(posts))


class Strafers(Mechanism):
    does = (Strafing,)
    saves = (Havoc,)

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        return super().begin(umpire, sky.with_part(Havoc()), laid)

    def turn_order(self) -> TurnOrder:
        return super().turn_order().after(Fire, CountHavoc())

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        post = next((post for post in sky.posts if post.name == event.who), None)
        if not (post and event.verb in (ATTACKED, NEUTRALISED)):
            return super().apply(umpire, sky, event)
        if post.is_neutralised or (post.cards and event.verb == ATTACKED):
            raise umpire.rule("wings.strafing.vp").forbids(
                "{post} has already been {verb}.", post=post, verb=event.verb
            )
        cards = post.cards or (DamageCard(0),)
        return sky.with_post(replace(post, cards=cards, is_neutralised=event.verb == NEUTRALISED))


@dataclass(frozen=True)
class LayTarget(face_down.Lay):
    saved_as = "LayTarget"

    def advice(self, umpire: Umpire) -> str:
        rule = umpire.rule("wings.strafing.target-placement")
        edge, gap = (words.amount(rule.length(name), "cm") for name in ("from_edge", "spacing"))
        return f"at least {edge} from every edge and {gap} from the other targets"

    def placed(self, umpire: Umpire, sky: Sky, others: Sequence[Piece], spot: Point) -> Piece:
        target = ground_targets.place_target(umpire, sky.table, others, spot)
        if any(cloud.base.overlaps(target.base) for cloud in sky.clouds):
            raise umpire.rule("wings.cloudy-patrol.who-places").forbids(
                "A target may not lie under a cloud."
            )
        return target


@dataclass(frozen=True)
class TurnUpTargets(Step):
    saved_as = "TurnUpTargets"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        reveal = partial(ground_targets.reveal, at_set_up=not sky.turn)
        posts = rules_of(umpire).ground(sky.posts, TARGETS)
        return face_down.turned_up(umpire, sky, posts, reveal, ground_targets.weapon_of)


class FaceDownTargets(FaceDown):
    words = (TARGETS,)
    saves = (LayTarget,)

    def lay(self, values: Values, laid: SetUp, name: str, entry: GroundEntry) -> SetUp:
        if entry.kind != TARGETS:
            return super().lay(values, laid, name, entry)
        targets = ground_targets.scatter(values.referee, laid.layout.table)
        return laid.adding(*face_down.numbered(targets, name, entry.side))

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        posts = face_down.unknown(self.ground(laid.layout.pieces, TARGETS))
        return super().begin(umpire, face_down.with_posts(sky, posts), laid)

    def ground_questions(self, sky: Sky) -> list[Step]:
        lays = (LayTarget(sky.leader(p.side), p.name) for p in self.ground(sky.posts, TARGETS))
        return [*super().ground_questions(sky), *lays, TurnUpTargets()]

    def turn_order(self) -> TurnOrder:
        return super().turn_order().after(Leave, TurnUpTargets())
