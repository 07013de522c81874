"""Bomb runs in play, for any plane with a rack."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Prompt
from airsim.game.events import Event
from airsim.game.options import Option
from airsim.referee import Referee
from airsim.wings.basics import altitude
from airsim.wings.basics.aircraft import Gun, Power
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Bar
from airsim.wings.bots.goals import Worth
from airsim.wings.game.base_rules import plane_in
from airsim.wings.game.events import Offer, record
from airsim.wings.game.shooting import Fire
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import TurnOrder, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.bombing import bombs, laden
from airsim.wings.mechanisms.bombing.bombs import Rack, scout_rack
from airsim.wings.mechanisms.bombing.laden import DUMP, is_laden, is_laden_scout, rack_of
from airsim.wings.mechanisms.jobs import courses
from airsim.wings.mechanisms.jobs.job import Job, JobOrGuns, Jobs, jobs_of, last_move
from airsim.wings.mechanisms.mechanism import Objective
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.forces import BOMBING_SCOUT, model_named, scout_option
from airsim.wings.scenarios.schema import Circumstance, ScenarioFile, the
from airsim.wings.scenarios.values import Values
from airsim.wings.scoring import Ending, Fate
from airsim.wings.setup.formation import Flight, Flyer, Role
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Edge

BOMB = "bomb"
_RUN = "wings.common.overfly-straight"


@dataclass(frozen=True, kw_only=True)
class Bombing(Job):
    saved_as = "Bombing"

    word = "bomb"
    deeds: ClassVar[tuple[str, ...]] = (BOMB,)
    kit = Rack
    deed, verb, told = BOMB, "bomb", "bombs"

    def has_more(self, umpire: Umpire, plane: Plane) -> bool:
        return is_laden(plane)

    def counts(self, umpire: Umpire, sky: Sky, plane: Plane, guns: Collection[Gun]) -> bool:
        rack, is_ready = rack_of(plane), jobs_of(umpire).is_ready(umpire, plane, guns)
        move, target = last_move(umpire, plane), self.target_for(sky, plane)
        return (
            bombs.bomb_run(
                umpire, rack, *move, target, is_ready=is_ready, on_any_card=bool(self.card)
            )
            != rack
        )

    def done(self, umpire: Umpire, plane: Plane, target: str) -> Rack:
        rule = umpire.rule(self.rule or _RUN)
        if not is_laden(plane):
            raise rule.forbids("{plane} has no bombs aboard.", plane=plane)
        rack = rack_of(plane).dropped()
        rule.says(
            "{plane} bombs {target}, and has {n:run} left.",
            plane=plane,
            target=the(target),
            n=rack.runs,
        )
        return rack

    def course(self, umpire: Umpire, view: View, plane: Plane) -> Worth:
        return courses.passes(
            umpire, plane, self.next_target(umpire, view, plane), self.pass_card(umpire, plane)
        )

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        hits = len(self.done_at(sky, target))
        said = f"{words.amount(hits, BOMB) if hits else 'no bomb'} on {the(target)}"
        return Achievement({BOMB: hits}, said)


class Bombs(Jobs):
    words: ClassVar[tuple[str, ...]] = (Role.BOMBER, BOMBING_SCOUT)
    does: ClassVar[tuple[type[Objective], ...]] = (Bombing,)
    saves: ClassVar[tuple[type, ...]] = (JobOrGuns, Bombing, Rack, laden.Jettison)

    def options(self, referee: Referee) -> dict[str, Option]:
        if BOMBING_SCOUT not in self.file.words:
            return super().options(referee)
        able = bombs.bombing_scouts(referee)
        option = scout_option(referee, Power.ALLIED, lambda model: model.name in able)
        return super().options(referee) | {option.name: replace(option, more=False)}

    def equip(self, values: Values, flight: Flight) -> Flight:
        """A scout that cannot carry bombs goes without."""
        roles = (
            None
            if f.role is Role.BOMBER and not _rack(values.referee, self.file, f).is_laden
            else f.role
            for f in flight.flyers
        )
        return super().equip(values, replace(flight, roles=tuple(roles)))

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        bombers = (flyer for flyer in laid.flyers if flyer.role is Role.BOMBER)
        sky = sky.with_planes(
            sky.plane(f.name).with_part(_rack(umpire.aside(), self.file, f)) for f in bombers
        )
        return super().begin(umpire, sky, laid)

    def turn_order(self) -> TurnOrder:
        return super().turn_order().before(Fire, laden.OfferJettison())

    def bars(self, umpire: Umpire, game: Sky | View, plane: Plane) -> tuple[Bar, ...]:
        usual = super().bars(umpire, game, plane)
        return (*usual, bombs.laden_scout) if is_laden_scout(plane) else usual

    def fly(self, umpire: Umpire, sky: Sky, plane: Plane, card: Card) -> Plane:
        if is_laden_scout(plane):
            with umpire.about(plane.name):
                card = laden.as_flown(umpire, plane, plane.plan[: sky.phase - 1], card)
        return super().fly(umpire, sky, plane, card)

    def height_after(
        self, umpire: Umpire, plane: Plane, height: Height, flown: Sequence[Card]
    ) -> Height:
        if is_laden(plane):
            return altitude.height_after(umpire, plane.model, height, flown, is_laden=True)
        return super().height_after(umpire, plane, height, flown)

    def at_edge(self, umpire: Umpire, sky: Sky, plane: Plane, edge: Edge) -> Sky:
        """Nobody would keep bombs that he could dump on the way out."""
        if is_laden_scout(plane) and plane.flown[-1] is Card.STRAIGHT:
            sky = record(umpire, sky, Event(DUMP, plane.name))
        return super().at_edge(umpire, sky, sky.plane(plane.name), edge)

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        if event.verb != DUMP:
            return super().apply(umpire, sky, event)
        if not (plane := plane_in(sky, event)).model.is_scout:
            raise umpire.rule("wings.common.jettison").forbids("Only a scout may dump its bombs.")
        with umpire.about(plane.name):
            rack = bombs.jettison(umpire, rack_of(plane), Card.STRAIGHT)
        return sky.with_plane(plane.with_part(rack))

    def fate(self, umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
        return replace(super().fate(umpire, sky, plane, ending), has_bombs=is_laden(plane))

    def offers(self, sky: Sky) -> Iterator[Offer]:
        yield from super().offers(sky)
        if self.file.asks_about(Circumstance.BOMBS):
            for plane in sky.planes:
                if plane.model.is_scout and plane.role is Role.BOMBER:
                    yield Offer("Bombs dumped by", plane.name, Event(DUMP, plane.name))

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        if prompt.topic != laden.JETTISON:
            return super().answer(umpire, view, prompt)
        return DUMP if laden.must_dump(umpire, view, view.own(prompt.about)) else laden.KEEP


def _rack(referee: Referee, file: ScenarioFile, flyer: Flyer) -> Rack:
    if flyer.runs:
        return Rack(flyer.runs)
    return scout_rack(referee, model_named(referee.aside(), file, flyer.model))
