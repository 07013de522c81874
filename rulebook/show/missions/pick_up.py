"""Landing in the meadow, and the troops on the way there."""

from collections.abc import Iterable, Sequence

from airsim import Point, Pose, Referee, words
from airsim.wings import Layout, Table
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import BARS
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget
from airsim.wings.mechanisms.pick_up.meadow import MEADOW
from airsim.wings.mechanisms.pick_up.rescue import Rescue, RescueStage
from airsim.wings.practice.dry_run import RescueFlown
from airsim.wings.setup.pieces import Piece, objective
from rulebook.kit.controls import Choice, Control, RuleSwitch
from rulebook.kit.result import Result
from rulebook.kit.taps import Moves, Position
from rulebook.pictures.wings.missions.landing import landing_map, troops_map
from rulebook.show.missions import flights
from rulebook.show.missions.flights import ON_CARD, TappedFlight

LANDING_CONTROLS: dict[str, Control] = {
    "model": Choice(
        {"Breguet 14 B2": "Two-seater", "Sopwith Camel": "Scout"}, label="You are flying a"
    ),
    "smoking_from": Choice(ON_CARD, label="When smoke starts", more=True),
    "as_printed": RuleSwitch(
        rule="wings.pick-up.three-stalls", label="Lift off as printed", more=True
    ),
    "start": Position(29, 5),
    "cards": Moves("straight;stall;climb;stall", most=15, cleared_by=("model",)),
}
_VERDICTS = {
    RescueStage.WAITING: "He is still in the meadow: end a stall inside the circle to land.",
    RescueStage.LANDED: "You are down. Play the climb, and he scrambles aboard.",
    RescueStage.BOARDED: "He is aboard. One more stall lifts you off.",
    RescueStage.CARRYING: "You are back in the air, and you have him.",
}


def flight_to_meadow(
    referee: Referee, model: str, start: Point | Pose, cards: Iterable[str]
) -> TappedFlight:
    """As `flight`, for a plane that may plan the three stalls."""
    return flights.flight(referee, model, start, cards, MEADOW, Rescue().bars)


def landing(referee: Referee, flight: TappedFlight, flown: RescueFlown) -> Result:
    """The attempt card by card, with buttons for the next unless it has come to grief."""
    rescue, is_over = flown.rescue, flown.has_crashed or flown.has_missed
    is_landing = rescue.is_on_ground or any(c.card is Card.CLIMB for c in flight.cards[-1:])
    return Result(
        landing_map(referee, flight.plane, flight.target, flown.steps),
        *([] if is_over else flight.buttons(referee, rescue.bars if is_landing else BARS)),
        ruling=_verdict(flown),
        allowed=None if rescue.is_on_ground else rescue.is_aboard and not flown.has_crashed,
        facts={"stage": rescue.stage, "crashed": flown.has_crashed},
    )


def hidden_troops(
    referee: Referee,
    table: Table,
    plane: Piece,
    troops: Sequence[GroundTarget],
    shots: Iterable[Shot],
) -> Result:
    """What has been turned up, and what it deals the plane."""
    cards = sum(shot.cards for shot in shots)
    seen = " ".join(f"{base.piece} is a {base.type}." for base in troops if base.type)
    fire = f"You draw {words.amount(cards, 'damage card')}." if cards else "Nobody can hit you."
    layout = Layout(table, (objective(referee.aside(), table, MEADOW), plane))
    return Result(
        troops_map(referee, layout, troops),
        ruling=f"{seen or 'Nothing stirs.'} {fire}",
        allowed=not cards,
        facts={"cards": cards, "troops": [base.type for base in troops]},
    )


def _verdict(flown: RescueFlown) -> str:
    if flown.has_crashed:
        return "You crash: that was a steep card, with a man on the wing."
    if flown.has_missed:
        return "That stall ends outside the circle, so the climb may not follow. Move your start."
    return _VERDICTS[flown.rescue.stage]
