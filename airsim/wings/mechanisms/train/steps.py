"""A train in play: it runs, drags the table along, takes fire and returns it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.geometry import Segment
from airsim.wings.basics import firing, ground
from airsim.wings.basics.condition import Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.sight import in_the_way, is_clear
from airsim.wings.game.events import HIT, card_event, record
from airsim.wings.game.moving import take_off
from airsim.wings.game.shooting import is_gun_ready
from airsim.wings.game.state import Attack, Shooter, Sky, Target
from airsim.wings.game.steps import Chore, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.game.wounding import PlaneTarget
from airsim.wings.mechanisms.train import railway
from airsim.wings.mechanisms.train.train import Train, TrainPart, part_of, troop_arcs, troops_fire
from airsim.wings.scoring import Ending
from airsim.wings.setup.pieces import Layout, PieceKind
from airsim.wings.setup.table import Edge, Side

_TROOP_FIRE = "wings.train-busting.troop-fire"


@dataclass(frozen=True)
class OnTheLine:
    """The train, and how far it `ran` since the table last slid, and has `travelled` in all."""

    saved_as = "OnTheLine"

    train: Train
    ran: float = 0
    travelled: float = 0

    @property
    def astern(self) -> Edge:
        return next(e for e in Edge if e.bearing == self.train.piece.pose.heading).opposite

    def __str__(self) -> str:
        train = self.train
        return f"{words.capitalised(train.piece.model)} {train.state}, {train.damage} damage"


@dataclass(frozen=True)
class SlideWarning:
    """A warning of how far the table will slide, unless something stops the train."""

    saved_as = "Slide"

    distance: float
    toward: Edge

    def __str__(self) -> str:
        return f"All slide {words.amount(self.distance, 'cm')} {self.toward} after this turn"


def line_in(sky: Sky | View) -> OnTheLine:
    return next(part for part in sky.parts if isinstance(part, OnTheLine))


def is_worth_a_shot(sky: Sky | View) -> bool:
    train = line_in(sky).train
    return not (train.has_exploded or train.is_wrecked or sky.table.edge_crossed(train.piece.peg))


def _run_in(sky: Sky, phase: int) -> railway.TrainRun:
    planes = () if sky.is_real_table else (plane.piece for plane in sky.flying)
    line, others = line_in(sky), (*sky.clouds, *planes)
    return railway.TrainRun(line.train, Layout(sky.table, others), phase, line.travelled, line.ran)


def _after(sky: Sky, run: railway.TrainRun) -> Sky:
    sky = sky.with_part(OnTheLine(run.train, run.travelled_this_turn, run.travelled))
    return sky.with_scenery(run.train.piece)


@dataclass(frozen=True)
class Steam(Chore):
    saved_as = "Steam"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if not (line := line_in(sky)).train.is_moving and not line.ran:
            return sky
        return warned(umpire, _after(sky, railway.advance(umpire, _run_in(sky, sky.phase - 1))))


@dataclass(frozen=True)
class Scroll(Chore):
    """Before planning. It ends with a warning to any plane that the next slide would push off."""

    saved_as = "Scroll"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if sky.turn > 1 and sky.part(SlideWarning) is not None:
            sky = _slid(umpire, sky, railway.scroll(umpire, _run_in(sky, 0)))
            umpire.show(f"Turn {sky.turn}: the table slides", warned(umpire, sky))
        railway.stragglers(umpire, _run_in(sky, 0))
        return warned(umpire, sky)


def _slid(umpire: Umpire, sky: Sky, run: railway.TrainRun) -> Sky:
    outline = sky.table.outline
    clouds = (cloud for cloud in run.others.all(PieceKind.CLOUD) if outline.meets(cloud.base))
    sky = _after(sky, run)
    ground = (piece for piece in sky.scenery if piece.kind is not PieceKind.CLOUD)
    sky = replace(sky, scenery=(*ground, *clouds))
    planes = (*run.others.all(PieceKind.PLANE), *run.pushed_off)
    sky = sky.with_planes(replace(sky.plane(p.name), piece=p, came_from=None) for p in planes)
    gone = (replace(sky.plane(p.name), ending=Ending.OTHER_EDGE) for p in run.pushed_off)
    return take_off(umpire, sky, gone)


def warned(umpire: Umpire, sky: Sky) -> Sky:
    if distance := railway.next_slide(umpire, _run_in(sky, sky.phase)):
        return sky.with_part(SlideWarning(distance, line_in(sky).astern))
    return sky.without_part(SlideWarning)


@dataclass(frozen=True)
class TrainTarget(Target):
    saved_as = "TrainTarget"

    part: TrainPart

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        how = (self.part.value, f"by {attack.shooter.name}")
        return record(umpire, sky, card_event(HIT, self.name, Hit(card), *how))

    def __str__(self) -> str:
        return f"the {self.part}"


def planes_at_train(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    if not is_worth_a_shot(sky):
        return
    train = line_in(sky).train
    for plane in _attackers(sky):
        for mount in plane.model.mounts:
            arc = firing.arc_of(umpire, plane.piece, mount)
            if not (firing.might_reach(arc, train.piece) and is_gun_ready(umpire, plane, mount)):
                continue
            blockers = in_the_way(plane.piece, train.piece, (other.piece for other in sky.flying))
            for part in TrainPart:
                if (nearest := arc.nearest_in(part_of(umpire, train, part))) is None:
                    continue
                ruler = Segment(plane.piece.peg, nearest)
                with umpire.about(f"{plane} at the {part}"):
                    is_open = is_clear(umpire, ruler, blockers, sky.clouds)
                    cards = is_open and ground.cards_downward(umpire, plane.piece, ruler.length)
                if cards:
                    gun, target = (
                        umpire.rules.gun(plane, mount),
                        TrainTarget(train.piece.name, part),
                    )
                    yield Attack(
                        plane.seat, gun, target, mount.deck, firing.Shot(arc, ruler, cards)
                    )


def train_at_planes(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    train = line_in(sky).train
    if not (train.can_fire and is_worth_a_shot(sky)):
        return
    rule, pieces = umpire.rule(_TROOP_FIRE), [plane.piece for plane in sky.flying]
    band = ground.Band(rule.length("reach"), rule.count("cards"))
    rifles = ground.GroundWeapon(_TROOP_FIRE, rule.word("deck"), (band,), can_jam=False)
    for plane in (attacker.piece for attacker in _attackers(sky)):
        # Range, cloud and height are as for any small arms. Only the arcs are the train's own.
        shot = ground.ground_fire(
            umpire.aside(), rifles, train.piece, plane, clouds=sky.clouds, others=pieces
        )
        if shot.cards and troops_fire(umpire, train, plane):
            arc = next(arc for arc in troop_arcs(umpire, train) if arc.reaches(plane.base))
            seat, troops = sky.leader(Side.DEFENDER), Shooter(train.piece.name)
            yield Attack(seat, troops, PlaneTarget(plane.name), rifles.deck, replace(shot, arc=arc))


def _attackers(sky: Sky) -> list[Plane]:
    return [plane for plane in sky.flying if plane.side is Side.ATTACKER]
