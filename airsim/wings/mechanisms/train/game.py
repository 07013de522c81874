"""The train as a mechanism, and the booklet's table of points for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.choices import Prompt
from airsim.game.events import Event
from airsim.game.options import Option, labelled
from airsim.geometry import Pose
from airsim.referee import Referee
from airsim.wings.bots.goals import Mission
from airsim.wings.bots.strafer import by_any_edge
from airsim.wings.game.events import HIT, Offer, hit_in
from airsim.wings.game.moving import Enter, Fly
from airsim.wings.game.shooting import FIRE, undeclared
from airsim.wings.game.state import Attack, Sky
from airsim.wings.game.steps import TurnOrder, Umpire
from airsim.wings.game.turn import TakeStock
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.mechanism import Mechanism, Objective, place_of
from airsim.wings.mechanisms.train import bot, steps
from airsim.wings.mechanisms.train.steps import OnTheLine, SlideWarning, TrainTarget, line_in
from airsim.wings.mechanisms.train.train import (
    Cargo,
    Train,
    TrainPart,
    hit_train,
    may_leave_free,
    place_train,
    train_score,
)
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.schema import GroundEntry
from airsim.wings.scenarios.values import Values
from airsim.wings.scoring import Score, Scoresheet
from airsim.wings.setup.pieces import PieceKind
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Edge

TRAIN, _ROLLED = "train", "roll"


def booklet_score(referee: Referee, game: Sky | View) -> Score:
    train = line_in(game).train
    return train_score(referee, train.damage, halted=train.is_halted, exploded=train.has_exploded)


def is_busted(referee: Referee, game: Sky | View) -> bool:
    return may_leave_free(referee.aside(), booklet_score(referee.aside(), game).attacker)


@dataclass(frozen=True, kw_only=True)
class Busting(Objective):
    word = "bust"
    deeds = ("damage", "halt", "explosion")

    def is_met(self, umpire: Umpire, game: Sky | View) -> bool:
        return is_busted(umpire, game)

    def is_unfinished(self, umpire: Umpire, sky: Sky) -> bool:
        return steps.is_worth_a_shot(sky) and not is_busted(umpire, sky)

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        train = line_in(sky).train
        counts = (train.damage, int(train.is_halted), int(train.has_exploded))
        said = f"the train is {train.state}, with {train.damage} damage"
        return Achievement(dict(zip(self.deeds, counts, strict=True)), said)

    def offers(self, sky: Sky, target: str) -> Iterator[Offer]:
        halt = Event(HIT, target, "0 engine", (TrainPart.LOCOMOTIVE.value,))
        yield Offer("What happened", "Train halted", halt)
        yield Offer("What happened", "Train blown up", Event(HIT, target, "explosion"))
        for points in (1, 2, 5, 10):
            yield Offer("Damage to the train", f"+{points}", Event(HIT, target, str(points)))

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        if plane.side is not self.side:
            return Mission()
        if is_busted(umpire, view):
            return by_any_edge(view, plane)
        return bot.busting(umpire, view, plane) if steps.is_worth_a_shot(view) else Mission()


class Trains(Mechanism):
    words = (TRAIN,)
    does = (Busting,)
    saves = (OnTheLine, SlideWarning, TrainTarget)

    def options(self, referee: Referee) -> dict[str, Option]:
        loads = {str(load): load.capitalize() for load in (_ROLLED, *Cargo)}
        bounds = {str(edge): edge.capitalize() for edge in (Edge.EAST, Edge.WEST)}
        return super().options(referee) | {
            "load": labelled("load", "The train", loads),
            "bound": replace(labelled("bound", "It is bound", bounds), more=True),
        }

    def lay(self, values: Values, laid: SetUp, name: str, entry: GroundEntry) -> SetUp:
        if entry.kind != TRAIN:
            return super().lay(values, laid, name, entry)
        table, bound = laid.layout.table, Edge(values.word("bound"))
        agreed = None if values["load"] == _ROLLED else Cargo(values.word("load"))
        pose = place_of(values, table, entry)
        train = place_train(values.referee, table, agreed, bound, pose.point if pose else None)
        laid = replace(laid, summary=f"A {train.load} train, bound {bound}.")
        return laid.adding(replace(train.piece, name=name), load=train.load)

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        (piece,), load = laid.layout.all(PieceKind.TRAIN), Cargo(str(dict(laid.facts)["load"]))
        return super().begin(umpire, sky.with_part(OnTheLine(Train(piece, load))), laid)

    def turn_order(self) -> TurnOrder:
        usual = super().turn_order()
        return usual.before(Enter, steps.Scroll(), TakeStock()).after(Fly, steps.Steam())

    def shots(self, umpire: Umpire, sky: Sky) -> Iterator[Attack]:
        yield from super().shots(umpire, sky)
        yield from steps.planes_at_train(umpire, sky)
        yield from steps.train_at_planes(umpire, sky)

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        line = line_in(sky)
        if (event.verb, event.who) != (HIT, line.train.piece.name):
            return super().apply(umpire, sky, event)
        part = TrainPart.LOCOMOTIVE if TrainPart.LOCOMOTIVE in event.how else TrainPart.WAGONS
        train = hit_train(umpire, line.train, part, hit_in(event).card)
        return steps.warned(umpire, sky.with_part(replace(line, train=train)))

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        usual = super().mission(umpire, view, plane)
        if usual.exits or not (slide := view.part(SlideWarning)):
            return usual
        return replace(usual, worth=bot.keeping_up(umpire, view, slide, usual.worth))

    def drift(self, view: View) -> tuple[float, float]:
        slide = view.part(SlideWarning)
        return Pose(0, 0, slide.toward.bearing).offset(slide.distance) if slide else (0, 0)

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        """Fire at the train until it is busted."""
        offers = undeclared(view.offers, view.offers[0].seat) if prompt.topic == FIRE else []
        at_train = [offer for offer in offers if isinstance(offer.target, TrainTarget)]
        if at_train and not is_busted(umpire, view):
            return str(bot.best_shot(view, at_train).target)
        return super().answer(umpire, view, prompt)


class TrainTable(Mechanism):
    words = ("train table",)

    def award(self, umpire: Umpire, sky: Sky, sheet: Scoresheet) -> None:
        awards = booklet_score(umpire, sky).awards
        sheet.score = replace(sheet.score, awards=(*sheet.score.awards, *awards))
        super().award(umpire, sky, sheet)
