"""A train in play: it runs, drags the table along, takes fire and returns it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.geometry import Segment
from airsim.wings import firing, ground, railway
from airsim.wings.damage import DamageCard
from airsim.wings.game.moving import take_off
from airsim.wings.game.rules import Step, Umpire
from airsim.wings.game.shooting import PlaneGun, is_gun_ready
from airsim.wings.game.sky import Attack, Shooter, Sky, Target
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.game.wounding import PlaneTarget
from airsim.wings.pieces import Layout, PieceKind
from airsim.wings.sight import in_the_way, is_clear
from airsim.wings.table import Edge, Side
from airsim.wings.train import Train, TrainPart, hit_train, part_of, troop_arcs, troops_fire
from airsim.wings.victory import Ending

_TROOP_FIRE = "wings.train-busting.troop-fire"


@dataclass(frozen=True)
class OnTheLine:
    """The train, and how far it has run since the table last slid."""

    train: Train
    ran: float = 0

    @property
    def astern(self) -> Edge:
        return next(e for e in Edge if e.bearing == self.train.piece.pose.heading).opposite

    def __str__(self) -> str:
        train = self.train
        return f"{words.capitalised(train.piece.model)} {train.state}, {train.damage} damage"


@dataclass(frozen=True)
class Slide:
    """A warning of how far the table will slide, unless something stops the train."""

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
    line, others = line_in(sky), (*sky.clouds, *(plane.piece for plane in sky.flying))
    return railway.TrainRun(line.train, Layout(sky.table, others), phase, 0, line.ran)


def _after(sky: Sky, run: railway.TrainRun) -> Sky:
    sky = sky.with_part(OnTheLine(run.train, run.travelled_this_turn))
    return sky.with_scenery(run.train.piece)


@dataclass(frozen=True)
class Steam(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if not (line := line_in(sky)).train.is_moving and not line.ran:
            return sky
        return _warned(umpire, _after(sky, railway.advance(umpire, _run_in(sky, sky.phase - 1))))


@dataclass(frozen=True)
class Scroll(Step):
    """Before planning. It ends with a warning to any plane that the next slide would push off."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if sky.turn > 1 and sky.part(Slide) is not None:
            sky = _slid(umpire, sky, railway.scroll(umpire, _run_in(sky, 0)))
            umpire.show(f"Turn {sky.turn}: the table slides", _warned(umpire, sky))
        railway.stragglers(umpire, _run_in(sky, 0))
        return _warned(umpire, sky)


def _slid(umpire: Umpire, sky: Sky, run: railway.TrainRun) -> Sky:
    outline = sky.table.outline
    clouds = (cloud for cloud in run.others.all(PieceKind.CLOUD) if outline.meets(cloud.base))
    sky = replace(_after(sky, run), scenery=(run.train.piece, *clouds))
    planes = (*run.others.all(PieceKind.PLANE), *run.pushed_off)
    sky = sky.with_planes(replace(sky.plane(p.name), piece=p, came_from=None) for p in planes)
    gone = (replace(sky.plane(p.name), ending=Ending.OTHER_EDGE) for p in run.pushed_off)
    return take_off(umpire, sky, gone)


def _warned(umpire: Umpire, sky: Sky) -> Sky:
    if distance := railway.next_slide(umpire, _run_in(sky, sky.phase)):
        return sky.with_part(Slide(distance, line_in(sky).astern))
    return sky.without_part(Slide)


@dataclass(frozen=True)
class TrainTarget(Target):
    part: TrainPart

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        line = line_in(sky)
        train = hit_train(umpire, line.train, self.part, card)
        return _warned(umpire, sky.with_part(replace(line, train=train)))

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
                        PlaneGun(plane.name, mount.gun),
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
