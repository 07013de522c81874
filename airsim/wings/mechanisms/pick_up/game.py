"""The pick-up in play: three stalls in a meadow, and a passenger."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from airsim.errors import BadInput
from airsim.frozen import replace
from airsim.game.events import Event
from airsim.wings.basics.aircraft import Gun, Mount
from airsim.wings.basics.altitude import Height, heights_after
from airsim.wings.basics.condition import Duty, is_secret
from airsim.wings.basics.crew import Crewman
from airsim.wings.basics.flying import ghosts
from airsim.wings.basics.manoeuvres import Card, manoeuvre, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import Bar, Plan
from airsim.wings.basics.planning import legal_plans
from airsim.wings.bots.goals import Mission
from airsim.wings.game.base_rules import plane_in
from airsim.wings.game.events import KILLED, Offer, record
from airsim.wings.game.moving import Fly
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, TurnOrder, Umpire
from airsim.wings.game.units import HasParts, Plane
from airsim.wings.game.view import View
from airsim.wings.game.wounding import Effects, laid_over
from airsim.wings.mechanisms.jobs.job import readiness
from airsim.wings.mechanisms.jobs.readiness import is_pilot_fit
from airsim.wings.mechanisms.mechanism import Mechanism, Objective, piece_in, rules_of
from airsim.wings.mechanisms.pick_up import rescue
from airsim.wings.mechanisms.pick_up.bot import pick_up_mission
from airsim.wings.mechanisms.pick_up.rescue import Rescue, RescueStage
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scoring import Ending
from airsim.wings.setup.formation import Role
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import SetUp

PICK_UP = "pick-up"


@dataclass(frozen=True, kw_only=True)
class Fetching(Objective):
    word = "pick up"
    deeds = (PICK_UP, "passenger home")
    kit = Rescue

    def is_met(self, umpire: Umpire, game: Sky | View) -> bool:
        return any(map(_is_aboard, game.planes))

    def is_unfinished(self, umpire: Umpire, sky: Sky) -> bool:
        return any(
            _is_aboard(plane) or is_pilot_fit(umpire.aside(), plane.condition.pilot.wounds)
            for plane in sky.flying
            if plane.part(Rescue)
        )

    def has_work(self, umpire: Umpire, view: View, plane: Plane) -> bool:
        return plane.part(Rescue) is not None

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        fatal, carriers = (
            umpire.rule("wings.basics.wounds").count("fatal"),
            list(filter(_is_aboard, sky.planes)),
        )
        safe = sum(
            plane.ending is Ending.HOME_EDGE and plane.condition.observer.wounds < fatal
            for plane in carriers
        )
        state = "is picked up, but is not safely home" if carriers else "is not picked up"
        said = f"the passenger {'is picked up and brought home' if safe else state}"
        return Achievement(dict(zip(self.deeds, (len(carriers), safe), strict=True)), said)

    def offers(self, sky: Sky, target: str) -> Iterator[Offer]:
        for plane in (plane for plane in sky.planes if plane.role is Role.PICK_UP):
            yield Offer("The passenger is picked up by", plane.name, Event(PICK_UP, plane.name))
            yield Offer("He is killed aboard", plane.name, Event(KILLED, plane.name))

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        return pick_up_mission(umpire, view, plane, _meadow_in(umpire, view).peg)


@dataclass(frozen=True)
class Land(Step):
    """Judge each rescuer's card. Once one has the passenger, the rest have nobody to fetch."""

    saved_as = "Land"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        sky = sky.with_planes(
            replace(plane, is_on_task=True)
            for plane in sky.flying
            if plane.role is Role.PICK_UP
            and rescue.is_one_of_the_three(plane.flown, plane.plan[sky.phase :])
        )
        for name in [plane.name for plane in sky.flying if not plane.ending]:
            if before := (plane := sky.plane(name)).part(Rescue):
                with umpire.about(name, plane.seat, only=is_secret):
                    plane = _after_card(umpire, sky, plane, before)
                if _is_aboard(plane) and not before.is_aboard:
                    sky = record(umpire, sky, Event(PICK_UP, name))
                sky = sky.with_plane(plane)
        return sky


class PickUps(Mechanism):
    words = (Role.PICK_UP,)
    does = (Fetching,)
    saves = (Rescue,)

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        fetchers = (plane for plane in sky.planes if plane.role is Role.PICK_UP)
        sky = sky.with_planes(p.with_part(Rescue(is_on_wing=p.model.is_scout)) for p in fetchers)
        return super().begin(umpire, sky, laid)

    def turn_order(self) -> TurnOrder:
        return super().turn_order().after(Fly, Land())

    def duties(self, umpire: Umpire, plane: Plane) -> tuple[Duty, ...]:
        usual, state = super().duties(umpire, plane), plane.part(Rescue)
        with umpire.about(plane.name, plane.seat):
            return rescue.duties_owed(umpire, state, usual) if state else usual

    def bars(self, umpire: Umpire, game: Sky | View, plane: Plane) -> tuple[Bar, ...]:
        usual = super().bars(umpire, game, plane)
        if not (state := plane.part(Rescue)):
            return usual
        if state.stage is RescueStage.CARRYING:
            return (*usual, rescue.steep_with_rider) if state.is_on_wing else usual
        return (rescue.OnlyToLand(_landings(umpire, game, plane, state)), *state.bars)

    def height_after(
        self, umpire: Umpire, plane: Plane, height: Height, flown: Sequence[Card]
    ) -> Height:
        if plane.role is Role.PICK_UP and rescue.is_level_climb(flown):
            return height
        return super().height_after(umpire, plane, height, flown)

    def may_fire(self, umpire: Umpire, plane: Plane, mount: Mount) -> bool:
        state = plane.part(Rescue)
        is_back_seat = state and mount.gun is Gun.REAR and not plane.is_on_task
        if state and is_back_seat and not rescue.has_rear_gunner(umpire, state):
            return False
        return super().may_fire(umpire, plane, mount)

    def effects(self, plane: Plane, event: Event) -> Effects:
        usual, state = super().effects(plane, event), plane.part(Rescue)
        return laid_over(usual, rescue.effects(state)) if state else usual

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        if event.verb not in (PICK_UP, KILLED):
            return super().apply(umpire, sky, event)
        plane = plane_in(sky, event)
        if event.verb == KILLED:
            if plane.role is Role.PICK_UP and not _is_aboard(plane):
                raise BadInput(f"{plane} has no passenger.")
            return super().apply(umpire, sky, event)
        if not (state := plane.part(Rescue)) or state.is_aboard:
            raise BadInput(f"{plane} has nobody to pick up.")
        aboard = replace(
            plane, condition=replace(plane.condition, observer=Crewman(is_novice=True))
        )
        sky = sky.with_planes(other.without_part(Rescue) for other in sky.flying)
        return sky.with_plane(aboard.with_part(replace(state, stage=RescueStage.CARRYING)))

    def disguise(self, part: object) -> object | None:
        return part if isinstance(part, Rescue) else super().disguise(part)


def _after_card(umpire: Umpire, sky: Sky, plane: Plane, before: Rescue) -> Plane:
    # A stall with something else planned after it is only a stall, and leaves the guns free.
    if before.stage is RescueStage.WAITING and plane.plan[sky.phase :][:1] not in (
        (),
        (Card.CLIMB,),
    ):
        return plane
    crew = readiness(plane, guns=())
    after = rescue.attempt(umpire, before, plane.piece, plane.flown, _meadow_in(umpire, sky), crew)
    card = manoeuvre(umpire, plane.model.deck, plane.flown[-1])
    condition = rescue.after_card(umpire, before, after, plane.condition, card)
    return replace(
        plane.with_part(after),
        condition=condition,
        is_on_task=plane.is_on_task or after.is_on_ground,
        ending=Ending.DESTROYED if condition.is_down else None,
    )


def _landings(umpire: Umpire, game: Sky | View, plane: Plane, state: Rescue) -> frozenset[Plan]:
    """The starts of a plan that end with a landing stall at the meadow."""
    aside, condition = umpire.aside(), plane.condition
    # One counter of smoke or flame comes off before the first card.
    if max(condition.smoke, condition.fire) > 1 or not is_pilot_fit(aside, condition.pilot.wounds):
        return frozenset()

    def lands(cards: Plan) -> bool:
        if not cards:
            return state.stage is RescueStage.LANDED
        piece = plane.piece.at(ghosts(plane.piece.pose, map(deck.cards.__getitem__, cards))[-1])
        if plane.height:
            height = heights_after(aside, plane.model, plane.height, plane.flown, cards)[-1]
            piece = replace(piece, altitude=height.level)
        return rescue.is_near_enough(aside, piece, _meadow_in(umpire, game))

    deck = manoeuvre_deck(umpire, plane.model.deck)
    starts = {
        plan[: plan.index(Card.CLIMB)]
        for plan in legal_plans(umpire, umpire.rules.situation(umpire, plane), state.bars)
        if Card.CLIMB in plan
    }
    return frozenset(filter(lands, starts))


def _meadow_in(umpire: Umpire, game: Sky | View) -> Piece:
    (_, name), *_ = rules_of(umpire).aims(Fetching)
    return piece_in(game, name)


def _is_aboard(plane: HasParts) -> bool:
    return (state := plane.part(Rescue)) is not None and state.is_aboard
