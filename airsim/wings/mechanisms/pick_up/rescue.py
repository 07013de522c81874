"""Pick-up: the three stalls in the meadow, and flying home with a passenger."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim.frozen import replace
from airsim.geometry import TOUCHING
from airsim.referee import Referee, Ruling
from airsim.wings.basics import plan_restrictions
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.condition import Condition, Duty, Loss, lost
from airsim.wings.basics.crew import Crewman
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.basics.hits import EFFECTS, Effect, wound_crew
from airsim.wings.basics.manoeuvres import Card, Manoeuvre
from airsim.wings.basics.plan_restrictions import BARS, LEVEL_STALLS, Bar, Draft, Plan
from airsim.wings.mechanisms.jobs.readiness import Readiness, is_ready
from airsim.wings.setup.pieces import Piece

_STALLS = "wings.pick-up.three-stalls"
_WING_RIDER = "wings.pick-up.wing-rider"


class RescueStage(StrEnum):
    WAITING = "waiting"
    LANDED = "landed"
    BOARDED = "boarded"
    CARRYING = "carrying"


@dataclass(frozen=True)
class Rescue:
    """How far one plane has got. Once aboard, the passenger is its condition's `observer`."""

    saved_as = "Rescue"

    is_on_wing: bool = False
    stage: RescueStage = RescueStage.WAITING

    @property
    def is_on_ground(self) -> bool:
        return self.stage in (RescueStage.LANDED, RescueStage.BOARDED)

    @property
    def is_aboard(self) -> bool:
        return self.stage in (RescueStage.BOARDED, RescueStage.CARRYING)

    @property
    def bars(self) -> tuple[Bar, ...]:
        """What may bar this plane's cards, wherever it is. `OnlyToLand` adds the place."""
        return BARS if self.stage is RescueStage.CARRYING else _LANDING_BARS

    def __str__(self) -> str:
        if self.is_aboard:
            return (
                "passenger on the wing: no steep cards" if self.is_on_wing else "passenger aboard"
            )
        if self.is_on_ground:
            return "landed: climb, then stall"
        return "to pick up, fly stall, climb, stall at the meadow"


def attempt(
    referee: Referee,
    rescue: Rescue,
    plane: Piece,
    flown: Sequence[Card],
    meadow: Piece,
    crew: Readiness,
) -> Rescue:
    """Judge the last card `flown`, which the plane has just moved by. Give the one before too."""
    rule = referee.rule(_STALLS)
    last, card = (None, None, *flown)[-2:]
    if rescue.is_on_ground and crew.is_using_guns:
        raise rule.forbids("No gun may fire or unjam during the three stalls.")
    if rescue.stage is RescueStage.WAITING:
        is_stall = card in LEVEL_STALLS and last is not Card.CLIMB
        if not (is_stall and is_near_enough(referee, plane, meadow) and is_ready(referee, crew)):
            return rescue
        rule.says("{plane} lands. The climb comes next.", plane=plane)
        return replace(rescue, stage=RescueStage.LANDED)
    if rescue.stage is RescueStage.LANDED:
        if card is not Card.CLIMB or not is_ready(referee, crew):
            rule.says("The attempt is spoiled, and the passenger is left behind.")
            return replace(rescue, stage=RescueStage.WAITING)
        rule.says("The passenger scrambles aboard as {plane} rolls by.", plane=plane)
        return replace(rescue, stage=RescueStage.BOARDED)
    if rescue.stage is RescueStage.BOARDED:
        if card not in LEVEL_STALLS:
            raise rule.forbids("{plane} must lift off with a stall.", plane=plane)
        rule.says("{plane} lifts off with the passenger.", plane=plane)
    return replace(rescue, stage=RescueStage.CARRYING)


def is_level_climb(flown: Sequence[Card]) -> bool:
    """Is the last card `flown` the climb that stands in for a stall, and so gains no height?"""
    last, card = (None, None, *flown)[-2:]
    return card is Card.CLIMB and last in LEVEL_STALLS


def is_one_of_the_three(flown: Sequence[Card], to_come: Sequence[Card]) -> bool:
    """Is the last card `flown` part of stall, climb, stall, even in a spoiled attempt?"""
    is_lift_off = flown[-1] in LEVEL_STALLS and is_level_climb(flown[:-1])
    return is_lift_off or is_level_climb(flown) or is_level_climb((flown[-1], *to_come[:1]))


def is_near_enough(referee: Referee, plane: Piece, meadow: Piece) -> bool:
    rule = referee.rule("wings.pick-up.landing")
    if plane.altitude is not None and plane.altitude > rule.count("level"):
        rule.says(
            "At level {level}, {plane} is too high to land.", level=plane.altitude, plane=plane
        )
        return False
    distance, reach = plane.peg.distance_to(meadow.peg), rule.length("reach")
    is_near = distance <= reach + TOUCHING
    rule.says(
        "The stall ends {distance:cm} from the passenger, {where} the {reach:cm} allowed.",
        distance=distance,
        where="within" if is_near else "beyond",
        reach=reach,
    )
    return is_near


def after_card(
    referee: Referee, before: Rescue, after: Rescue, condition: Condition, card: Manoeuvre
) -> Condition:
    """Seat a passenger who has just boarded, or crash a scout that is flown too hard with one."""
    if after.is_aboard and not before.is_aboard:
        return replace(condition, observer=Crewman(is_novice=True))
    if not (before.is_on_wing and before.is_aboard and card.is_steep):
        return condition
    if before.is_on_ground and not referee.rule(_STALLS).is_on("as_printed"):
        return condition
    referee.rule(_WING_RIDER).says(
        "The {card} is steep, and there is a man on the wing: the scout crashes.", card=card
    )
    return lost(referee, condition, Loss.CRASHED)


def has_rear_gunner(referee: Referee, rescue: Rescue) -> bool:
    """Ask of the rescue as it stood before this phase's card: no gun fires while lifting off."""
    rule = referee.rule("wings.pick-up.rear-gun")
    if rescue.is_on_wing:
        return False
    if rescue.stage is RescueStage.CARRYING:
        rule.says("The passenger has the rear gun, and fires as a novice.")
    else:
        rule.says("The rear gun is silent until the plane has lifted off with its passenger.")
    return rescue.stage is RescueStage.CARRYING


def duties_owed(referee: Referee, rescue: Rescue, duties: Sequence[Duty]) -> tuple[Duty, ...]:
    """The plane's usual duties, less a stall that would throw the passenger off."""
    rule = referee.rule(_WING_RIDER)
    is_excused = rescue.is_on_wing and rescue.is_aboard and not rule.is_on("as_printed")
    if is_excused and Duty.STALL in duties:
        rule.says("With a man on the wing, the damaged engine forces no stall.")
    return tuple(duty for duty in duties if not (is_excused and duty is Duty.STALL))


def effects(rescue: Rescue) -> Mapping[Special, Effect]:
    """What damage symbols do to this plane, for `hits.take_hit`."""
    if rescue.is_on_wing:
        return {**EFFECTS, Special.CREW: _wound_both} if rescue.is_aboard else EFFECTS
    return EFFECTS if rescue.is_aboard else {**EFFECTS, Special.CREW: _spare_empty_seat}


def _wound_both(referee: Referee, model: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    referee.rule(_WING_RIDER).says("The hit wounds the man on the wing as well as the pilot.")
    passenger = replace(plane.observer, wounds=plane.observer.wounds + 1)
    return wound_crew(referee, model, replace(plane, observer=passenger), card)


def _spare_empty_seat(
    referee: Referee, model: Aircraft, plane: Condition, card: DamageCard
) -> Condition:
    if wound_crew(referee.aside(), model, plane, card).pilot != plane.pilot:
        return wound_crew(referee, model, plane, card)
    referee.rule("wings.pick-up.rear-gun").says("The hit finds only the empty back seat.")
    return plane


def _is_roll(draft: Draft, card: Card) -> bool:
    return card is Card.CLIMB and draft.last in LEVEL_STALLS and draft.before_last is not Card.CLIMB


def _is_rolling(draft: Draft) -> bool:
    return draft.last is Card.CLIMB and draft.before_last in LEVEL_STALLS


def _lift_off_owed(draft: Draft, card: Card) -> Ruling | None:
    if _is_rolling(draft) and card not in LEVEL_STALLS:
        return Ruling(_STALLS, "After the landing stall and the climb, a stall must follow.", {})
    return None


@dataclass(frozen=True)
class OnlyToLand:
    """A bar on the climb after a stall, unless the plan so far is one of the `landings`."""

    landings: frozenset[Plan]

    def __call__(self, draft: Draft, card: Card) -> Ruling | None:
        if not _is_roll(draft, card) or draft.planned in self.landings:
            return None
        return Ruling(
            _STALLS,
            "Stall, climb, stall is only for landing at the meadow: the first stall must end "
            "low and within reach of the passenger, with a fit pilot and no fire or smoke.",
            {},
        )


def steep_with_rider(draft: Draft, card: Card) -> Ruling | None:
    """A bar that saves a scout from crashing, unless its engine forces the stall."""
    if draft.deck.is_steep(card) and Duty.STALL not in draft.situation.duties:
        return Ruling(_WING_RIDER, "With a man on the wing, a steep card is a crash.", {})
    return None


def _eased(bar: Bar) -> Bar:
    def eased(draft: Draft, card: Card) -> Ruling | None:
        return None if _is_roll(draft, card) or _is_rolling(draft) else bar(draft, card)

    return eased


_LANDING_BARS: tuple[Bar, ...] = (
    _lift_off_owed,
    *(
        _eased(bar)
        if bar in (plan_restrictions.no_altitude, plan_restrictions.steep_after_steep)
        else bar
        for bar in BARS
    ),
)
