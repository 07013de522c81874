"""Train Busting: a moving target, on a table that slides to keep up with it."""

from collections.abc import Sequence
from dataclasses import replace

from airsim.game.choices import Prompt
from airsim.geometry import Point, Pose
from airsim.wings.debrief import Event
from airsim.wings.game import train_war
from airsim.wings.game.booklet import scenario_game
from airsim.wings.game.bots.strafer import Mark, attack_run, by_any_edge
from airsim.wings.game.boxed import BOXED
from airsim.wings.game.missions import Leg, Mission, Worth
from airsim.wings.game.moving import Enter, Fly
from airsim.wings.game.rules import Umpire
from airsim.wings.game.shooting import FIRE, undeclared
from airsim.wings.game.sky import Attack, Sky
from airsim.wings.game.train_war import OnTheLine, Slide, TrainTarget, is_worth_a_shot, line_in
from airsim.wings.game.turn import TakeStock
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.pieces import PieceKind
from airsim.wings.planning import plan_length
from airsim.wings.scenarios.train_busting import DAMAGE, EXPLODED, HALTED, SCENARIO
from airsim.wings.setup import SetUp
from airsim.wings.table import Side
from airsim.wings.train import Load, Train, TrainPart, may_leave_free, train_score
from airsim.wings.victory import Ending, Fate

# To a bot, in damage cards: being pushed off, and each centimetre short of room to turn in.
_PUSHED_OFF, _CRAMPED = 20, 0.25
# The room that it likes after a slide, and how much of that is won by facing the train's way.
_ROOM, _FACING = 22, 14


def _begin(umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
    (piece,) = laid.layout.all(PieceKind.TRAIN)
    return sky.with_part(OnTheLine(Train(piece, Load(str(dict(laid.facts)["load"])))))


def _is_busted(umpire: Umpire, sky: Sky | View) -> bool:
    train, aside = line_in(sky).train, umpire.aside()
    score = train_score(aside, train.damage, halted=train.is_halted, exploded=train.has_exploded)
    return may_leave_free(aside, score.attacker)


def _has_mission_left(umpire: Umpire, sky: Sky | View) -> bool:
    return is_worth_a_shot(sky) and not _is_busted(umpire, sky)


def _fate(umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
    is_done = plane.side is Side.ATTACKER and _is_busted(umpire, sky)
    return replace(BOXED.fate(umpire, sky, plane, ending), is_mission_done=is_done)


def _events(umpire: Umpire, sky: Sky) -> list[tuple[Event, int]]:
    train = line_in(sky).train
    return [(DAMAGE, train.damage), (HALTED, train.is_halted), (EXPLODED, train.has_exploded)]


def _mission(umpire: Umpire, view: View, plane: Plane) -> Mission:
    if plane.side is Side.ATTACKER and _is_busted(umpire, view):
        return by_any_edge(view, plane)
    slide, phases = view.part(Slide), plan_length(umpire)
    keeping_up = _keeping_up(view, slide, phases)
    if plane.side is Side.DEFENDER or not is_worth_a_shot(view):
        return Mission(keeping_up if slide else None)
    train = line_in(view).train
    step = slide.distance / phases if slide and train.is_moving else 0
    spots = [train.piece.pose.offset(step * (phase + 1)) for phase in range(phases)]
    low = umpire.rule("wings.basics.ground-altitude").count("low")
    attack = attack_run(umpire, plane, [Mark(spots, 1.5, train.piece.width)], low)
    return Mission(lambda legs: attack(legs) + keeping_up(legs), fight=0.6)


def _keeping_up(view: View, slide: Slide | None, phases: int) -> Worth:
    def worth(legs: Sequence[Leg]) -> float:
        if not slide or len(legs) < phases:
            return 0
        pose = legs[-1].pose
        room = view.table.distance_from(slide.toward, pose.point) - slide.distance
        ahead = view.table.distance_from(slide.toward, pose.offset(_FACING)) - slide.distance
        return -_PUSHED_OFF * (room < 0) - _CRAMPED * max(0, _ROOM - ahead)

    return worth


def _drift(view: View) -> Point:
    slide = view.part(Slide)
    return Pose(0, 0, slide.toward.bearing).offset(slide.distance) if slide else Point(0, 0)


def _pick_target(umpire: Umpire, view: View, prompt: Prompt) -> str:
    """The train until it is busted: the locomotive while it moves, unless there is ammunition."""
    offers = undeclared(view.offers, view.offers[0].seat)
    at_train = [offer for offer in offers if isinstance(offer.target, TrainTarget)]
    if not at_train or _is_busted(umpire, view):
        return BOXED.answers[FIRE](umpire, view, prompt)
    train = line_in(view).train
    is_engine_best = train.is_moving and train.load is Load.TROOP
    best = TrainTarget(
        train.piece.name, TrainPart.LOCOMOTIVE if is_engine_best else TrainPart.WAGONS
    )

    def appeal(offer: Attack) -> tuple[int, bool]:
        return offer.shot.cards, offer.target == best

    return str(max(at_train, key=appeal).target)


GAME = scenario_game(
    SCENARIO,
    replace(
        BOXED,
        sights=(*BOXED.sights, train_war.planes_at_train, train_war.train_at_planes),
        fate=_fate,
        has_mission_left=_has_mission_left,
        mission=_mission,
        drift=_drift,
        answers={**BOXED.answers, FIRE: _pick_target},
    )
    .before(Enter, train_war.Scroll(), TakeStock())
    .after(Fly, train_war.Steam()),
    begin=_begin,
    events=_events,
    saved=(OnTheLine, Slide, TrainTarget),
    enforces=("wings.train-busting",),
)
