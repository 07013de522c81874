"""Strafing: face-down targets, and defenders who come when they like."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from airsim import words
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.geometry import Point
from airsim.wings import ground_targets
from airsim.wings.debrief import Event
from airsim.wings.game import face_down
from airsim.wings.game.arriving import Arrive, due, flight_of
from airsim.wings.game.booklet import scenario_game
from airsim.wings.game.bots.strafer import Mark, attack_run, is_badly_hurt
from airsim.wings.game.boxed import BOXED
from airsim.wings.game.missions import Mission, homeward
from airsim.wings.game.moving import Enter, Leave
from airsim.wings.game.rules import Question, Step, Umpire
from airsim.wings.game.shooting import Fire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane, Status
from airsim.wings.game.view import View
from airsim.wings.pieces import Piece
from airsim.wings.planning import plan_length
from airsim.wings.scenarios.strafing import ATTACKED, NEUTRALISED, SCENARIO, enter
from airsim.wings.setup import SetUp
from airsim.wings.table import Edge, Side
from airsim.wings.victory import Ending, Fate

ENTRY, WAIT = "entry", "wait"

_EDGES = tuple(edge for edge in Edge if edge is not Side.ATTACKER.home)
# To a bot, in damage cards: a first hit scores at once, and later ones only in the end.
_FRESH, _HIT_BEFORE = 1.5, 1


@dataclass(frozen=True)
class Havoc:
    """The targets' count so far, for the status list."""

    attacked: int = 0
    neutralised: int = 0

    @classmethod
    def of(cls, sky: Sky) -> "Havoc":
        posts = sky.posts
        return cls(sum(bool(p.cards) for p in posts), sum(p.is_neutralised for p in posts))

    def __str__(self) -> str:
        return f"{words.amount(self.attacked, 'target')} attacked, {self.neutralised} neutralised"


@dataclass(frozen=True)
class LayTarget(face_down.Lay):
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
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        reveal = partial(ground_targets.reveal, at_set_up=not sky.turn)
        return face_down.turned_up(umpire, sky, reveal, ground_targets.weapon_of)


@dataclass(frozen=True)
class CountHavoc(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        return sky.with_part(Havoc.of(sky)) if sky.attacks else sky


@dataclass(frozen=True)
class CallDefenders(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        is_waiting = any(plane.status is Status.WAITING for plane in sky.planes)
        return sky.next(PickEdge(sky.leader(Side.DEFENDER))) if is_waiting else sky


@dataclass(frozen=True)
class PickEdge(Question):
    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        edges = (
            Choice(edge.value, f"{edge.title()} edge", pose=_entries(umpire, sky, edge)[0].pose)
            for edge in _EDGES
        )
        choices = OneOf((*edges, Choice(WAIT, "Not yet")))
        return Prompt(f"Will your flight come on for turn {sky.turn}, and where?", choices, ENTRY)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        if action == WAIT:
            return sky
        return due(umpire, sky, _entries(umpire, sky, Edge(action)), sky.turn, "to come on now.")


def _entries(umpire: Umpire, sky: Sky, edge: Edge) -> tuple[Piece, ...]:
    return enter(umpire, sky.table, flight_of(umpire, sky, Side.DEFENDER), edge)


def _begin(umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
    sky = sky.with_part(Havoc()).next(TurnUpTargets())
    return face_down.with_posts(sky, face_down.unknown_targets(sky), LayTarget)


def _fate(umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
    is_done = plane.side is Side.ATTACKER and Havoc.of(sky).attacked > 0
    return replace(BOXED.fate(umpire, sky, plane, ending), is_mission_done=is_done)


def _events(umpire: Umpire, sky: Sky) -> list[tuple[Event, int]]:
    havoc = Havoc.of(sky)
    return [(ATTACKED, havoc.attacked), (NEUTRALISED, havoc.neutralised)]


def _mission(umpire: Umpire, view: View, plane: Plane) -> Mission:
    if plane.side is Side.DEFENDER:
        return Mission()
    marks = [
        Mark([post.piece.peg] * plan_length(umpire), _HIT_BEFORE if post.cards else _FRESH)
        for post in view.posts
        if not post.is_neutralised
    ]
    if not marks or (is_badly_hurt(plane) and any(post.cards for post in view.posts)):
        return homeward(view.table, plane.side.home)
    low = umpire.rule("wings.basics.ground-altitude").count("low")
    return Mission(attack_run(umpire, plane, marks, low), fight=0.5)


def _nearest_edge(umpire: Umpire, view: View, prompt: Prompt) -> str:
    """Come on at once, as near the attackers as may be."""
    ahead = [plane.piece.pose.offset(view.table.depth / 3) for plane in view.flying]
    return min(
        _EDGES, key=lambda edge: min(map(view.table.in_from(edge, 0).point.distance_to, ahead))
    ).value


GAME = scenario_game(
    SCENARIO,
    replace(
        BOXED,
        fate=_fate,
        has_mission_left=lambda umpire, sky: not all(post.is_neutralised for post in sky.posts),
        mission=_mission,
        answers={**BOXED.answers, face_down.LAY: face_down.leave_as_laid, ENTRY: _nearest_edge},
    )
    .instead_of(Enter, CallDefenders(), Arrive("wings.strafing.defender-entry"))
    .after(Leave, TurnUpTargets())
    .after(Fire, CountHavoc()),
    begin=_begin,
    events=_events,
    saved=(Havoc, LayTarget, PickEdge),
    enforces=("wings.strafing", *SCENARIO.borrows),
)
