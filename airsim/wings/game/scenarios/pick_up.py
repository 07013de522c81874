"""Pick-up: secret starts, hidden troops, three stalls in a meadow and a passenger."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from airsim.game.choices import Between, Prompt
from airsim.geometry import Point
from airsim.referee import Referee
from airsim.wings import meadow, rescue
from airsim.wings.aircraft import Gun, Mount
from airsim.wings.altitude import Height, heights_after
from airsim.wings.bars import BARS, Bar, Plan
from airsim.wings.condition import Duty, Hit, is_secret
from airsim.wings.debrief import Event
from airsim.wings.flying import ghosts
from airsim.wings.forces import Forces
from airsim.wings.formation import Role
from airsim.wings.game import face_down
from airsim.wings.game.arriving import Arrive, due, flight_of
from airsim.wings.game.booklet import scenario_game
from airsim.wings.game.bots import rescuer
from airsim.wings.game.boxed import BOXED
from airsim.wings.game.jobs import readiness
from airsim.wings.game.moving import Enter, Fly, Leave
from airsim.wings.game.rules import Question, Step, Umpire
from airsim.wings.game.sky import Attack, Sky
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.game.wounding import take_hit_as
from airsim.wings.hits import EFFECTS
from airsim.wings.manoeuvres import Card, manoeuvre, manoeuvre_deck
from airsim.wings.mission import is_pilot_fit
from airsim.wings.options import Choices
from airsim.wings.pieces import Piece
from airsim.wings.planning import legal_plans
from airsim.wings.rescue import Rescue, Stage
from airsim.wings.scenarios.pick_up import ABOARD, SCENARIO, lay_ground
from airsim.wings.setup import SetUp, Waiting
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Fate

START = "start"

_SETUP = "wings.pick-up.setup"
_ASKED_IN_PLAY = ("shown", *(f"{side}_start" for side in Side))


@dataclass(frozen=True)
class PickStart(Question):
    side: Side

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        across = Between(
            0,
            int(sky.table.width),
            "The start",
            _SETUP,
            "cm",
            is_whole=True,
            preview=lambda cm: self._entries(umpire, sky, cm)[0].pose,
        )
        text = "Pick in secret how far from the west edge your leader starts."
        return Prompt(text, across, START, is_secret=True)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        with umpire.about("", *sky.seats_of(self.side)):
            entries = self._entries(umpire, sky, float(action))
        return due(umpire, sky, entries, 1, f"to start about {action} cm from the west edge.")

    def _entries(self, umpire: Umpire, sky: Sky, across: float) -> tuple[Piece, ...]:
        return meadow.enter_at(umpire, sky.table, flight_of(umpire, sky, self.side), across)


@dataclass(frozen=True)
class LayTroops(face_down.Lay):
    def advice(self, umpire: Umpire) -> str:
        return "in the middle third of the table, between the attacker and the meadow"

    def placed(self, umpire: Umpire, sky: Sky, others: Sequence[Piece], spot: Point) -> Piece:
        return meadow.place_troops(umpire, sky.table, others, spot)


@dataclass(frozen=True)
class TurnUpTroops(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        return face_down.turned_up(umpire, sky, meadow.reveal_troops, meadow.weapon_of)


@dataclass(frozen=True)
class Land(Step):
    """Judge each rescuer's card. Once one has the passenger, the rest have nobody to fetch."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        sky = sky.with_planes(
            replace(plane, is_on_task=True)
            for plane in sky.flying
            if plane.role is Role.PICK_UP
            and rescue.is_one_of_the_three(plane.flown, plane.plan[sky.phase :])
        )
        for plane in sky.flying:
            if (before := plane.part(Rescue)) and not plane.ending:
                with umpire.about(plane.name, plane.seat, only=is_secret):
                    sky = sky.with_plane(plane := _after_card(umpire, sky, plane, before))
                if _is_aboard(plane):
                    return sky.with_planes(
                        p.without_part(Rescue) for p in sky.flying if p.name != plane.name
                    )
        return sky


def _after_card(umpire: Umpire, sky: Sky, plane: Plane, before: Rescue) -> Plane:
    # A stall with something else planned after it is only a stall, and leaves the guns free.
    if before.stage is Stage.WAITING and plane.plan[sky.phase :][:1] not in ((), (Card.CLIMB,)):
        return plane
    crew = readiness(plane, guns=())
    after = rescue.attempt(umpire, before, plane.piece, plane.flown, _meadow_in(sky), crew)
    card = manoeuvre(umpire, plane.model.deck, plane.flown[-1])
    condition = rescue.after_card(umpire, before, after, plane.condition, card)
    return replace(
        plane.with_part(after),
        condition=condition,
        is_on_task=plane.is_on_task or after.is_on_ground,
        ending=Ending.DESTROYED if condition.is_down else None,
    )


def _meadow_in(game: Sky | View) -> Piece:
    return next(piece for piece in game.scenery if piece.name == meadow.MEADOW)


def _is_aboard(plane: Plane) -> bool:
    return (state := plane.part(Rescue)) is not None and state.is_aboard


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    laid, how = lay_ground(referee, choices, forces), "to start once the troops are down."
    return replace(laid, waiting=tuple(Waiting(f.name, f.side, how) for f in laid.flyers))


def _begin(umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
    sky = sky.with_planes(
        plane.with_part(Rescue(is_on_wing=plane.model.is_scout))
        for plane in sky.planes
        if plane.role is Role.PICK_UP
    )
    sky = face_down.with_posts(sky, face_down.unknown_targets(sky), LayTroops)
    return sky.next(*(PickStart(sky.leader(side), side) for side in Side))


def _duties(umpire: Umpire, plane: Plane) -> tuple[Duty, ...]:
    usual, state = BOXED.duties(umpire, plane), plane.part(Rescue)
    with umpire.about(plane.name, plane.seat):
        return rescue.duties_owed(umpire, state, usual) if state else usual


def _bars(umpire: Umpire, game: Sky | View, plane: Plane) -> tuple[Bar, ...]:
    if not (state := plane.part(Rescue)):
        return BARS
    if state.stage is Stage.CARRYING:
        return (*BARS, rescue.steep_with_rider) if state.is_on_wing else BARS
    return (rescue.OnlyToLand(_landings(umpire, game, plane, state)), *state.bars)


def _landings(umpire: Umpire, game: Sky | View, plane: Plane, state: Rescue) -> frozenset[Plan]:
    """The starts of a plan that end with a landing stall at the meadow."""
    aside, condition = umpire.aside(), plane.condition
    # One counter of smoke or flame comes off before the first card.
    if max(condition.smoke, condition.fire) > 1 or not is_pilot_fit(aside, condition.pilot.wounds):
        return frozenset()

    def lands(cards: Plan) -> bool:
        if not cards:
            return state.stage is Stage.LANDED
        piece = plane.piece.at(ghosts(plane.piece.pose, map(deck.cards.__getitem__, cards))[-1])
        if plane.height:
            height = heights_after(aside, plane.model, plane.height, plane.flown, cards)[-1]
            piece = replace(piece, altitude=height.level)
        return rescue.is_near_enough(aside, piece, _meadow_in(game))

    deck = manoeuvre_deck(umpire, plane.model.deck)
    starts = {
        plan[: plan.index(Card.CLIMB)]
        for plan in legal_plans(umpire, BOXED.situation(umpire, plane), state.bars)
        if Card.CLIMB in plan
    }
    return frozenset(filter(lands, starts))


def _height_after(umpire: Umpire, plane: Plane, height: Height, flown: Sequence[Card]) -> Height:
    if plane.role is Role.PICK_UP and rescue.is_level_climb(flown):
        return height
    return BOXED.height_after(umpire, plane, height, flown)


def _has_mission_left(umpire: Umpire, sky: Sky) -> bool:
    return any(
        _is_aboard(plane) or is_pilot_fit(umpire.aside(), plane.condition.pilot.wounds)
        for plane in sky.flying
        if plane.part(Rescue)
    )


def _may_fire(umpire: Umpire, plane: Plane, mount: Mount) -> bool:
    state = plane.part(Rescue)
    if state and mount.gun is Gun.REAR and not plane.is_on_task:
        return rescue.has_rear_gunner(umpire, state) and BOXED.may_fire(umpire, plane, mount)
    return BOXED.may_fire(umpire, plane, mount)


def _take_hit(umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None) -> Plane:
    state = plane.part(Rescue)
    return take_hit_as(umpire, plane, hit, rescue.effects(state) if state else EFFECTS)


def _fate(umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
    is_alive = plane.condition.observer.wounds < umpire.rule("wings.basics.wounds").count("fatal")
    usual = BOXED.fate(umpire, sky, plane, ending)
    return replace(usual, is_mission_done=_is_aboard(plane) and is_alive)


def _events(umpire: Umpire, sky: Sky) -> list[tuple[Event, int]]:
    return [(ABOARD, any(map(_is_aboard, sky.planes)))]


def _near_the_middle(umpire: Umpire, view: View, prompt: Prompt) -> str:
    third = int(view.table.width / 3)
    return str(umpire.pick(range(third, 2 * third + 1), "a start"))


GAME = scenario_game(
    replace(
        SCENARIO,
        options=tuple(option for option in SCENARIO.options if option.name not in _ASKED_IN_PLAY),
        lay_out=_lay_out,
    ),
    replace(
        BOXED,
        duties=_duties,
        bars=_bars,
        height_after=_height_after,
        may_fire=_may_fire,
        take_hit=_take_hit,
        fate=_fate,
        has_mission_left=_has_mission_left,
        disguise=lambda part: part if isinstance(part, Rescue) else None,
        mission=rescuer.mission,
        answers={**BOXED.answers, face_down.LAY: face_down.leave_as_laid, START: _near_the_middle},
    )
    .instead_of(Enter, Arrive(_SETUP))
    .after(Fly, Land())
    .after(Leave, TurnUpTroops()),
    begin=_begin,
    events=_events,
    saved=(Rescue, PickStart, LayTroops),
    enforces=("wings.pick-up",),
)
