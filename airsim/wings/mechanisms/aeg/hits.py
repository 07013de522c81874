"""Damage to the AEG: where a card lands, and what it does there."""

from collections.abc import Iterable
from typing import TypeVar

from airsim.frozen import replace
from airsim.geometry import TOUCHING, Point, Pose
from airsim.referee import Referee
from airsim.wings.basics import hits
from airsim.wings.basics.condition import Hit, Loss, lost
from airsim.wings.basics.damage import DamageCard, Special, draw_damage
from airsim.wings.mechanisms.aeg.playsheet import CrewSeat, Playsheet, Wing, aeg_type

T = TypeVar("T")

DECLARING = "wings.aeg.declare-damage"

_RUDDER = (Special.LEFT_RUDDER, Special.RIGHT_RUDDER)
_AS_ANY_PLANE = {symbol: hits.EFFECTS[symbol] for symbol in (*_RUDDER, Special.EXPLOSION)}
_DIE = 6


def place_hit(
    referee: Referee, card: DamageCard, pose: Pose, shooter: Point | None = None
) -> CrewSeat | Wing | None:
    """Where a card lands on an AEG at `pose`. With no `shooter`, as for Archie, a die places it."""
    if card.special is Special.CREW:
        return seat_hit(referee, card, pose, shooter)
    return wing_hit(referee, pose, shooter) if card.special in ON_AN_ENGINE else None


def take_hit(
    referee: Referee, sheet: Playsheet, hit: Hit, place: CrewSeat | Wing | None = None
) -> Playsheet:
    """Apply one card, which has landed where `place_hit` says.

    A wounded pilot leaves the sheet owing a card for `settle_tank`.
    """
    card = hit.card
    if card.special and not card.is_jam:
        referee.rule(DECLARING).says(
            "Keep the rudder hit secret."
            if is_kept_secret(card)
            else "Announce the {symbol} symbol.",
            symbol=card.special,
        )
    sheet = hit_airframe(referee, sheet, hit)
    if sheet.is_down:
        return sheet
    if card.special is Special.CREW and isinstance(place, CrewSeat):
        return wound(referee, sheet, place)
    if card.special in ON_AN_ENGINE and isinstance(place, Wing):
        return ON_AN_ENGINE[card.special](referee, sheet, place)
    return sheet


def is_kept_secret(card: DamageCard) -> bool:
    return card.special in _RUDDER


def hit_airframe(referee: Referee, sheet: Playsheet, hit: Hit) -> Playsheet:
    """The part of a card that is the same for any plane: points, rudder and explosion."""
    airframe = hits.take_hit(referee, aeg_type(referee), sheet.airframe, hit, _AS_ANY_PLANE)
    return replace(sheet, airframe=airframe)


def burn(referee: Referee, sheet: Playsheet, card: DamageCard) -> Playsheet:
    """Apply a card drawn for a flame counter."""
    return replace(sheet, airframe=hits.burn(referee, aeg_type(referee), sheet.airframe, card))


def seat_hit(referee: Referee, card: DamageCard, pose: Pose, shooter: Point | None) -> CrewSeat:
    """The crewman wounded by a crew card, dealt from `shooter` to an AEG at `pose`."""
    rule = referee.rule("wings.aeg.who-is-wounded")
    if card.points == rule.count("pilot_card"):
        rule.says("A crew card worth {points} strikes the pilot.", points=card.points)
        return CrewSeat.PILOT
    ends = {CrewSeat.NOSE: pose.offset(ahead=1), CrewSeat.REAR: pose.offset(ahead=-1)}
    return _nearer(referee, "wings.aeg.who-is-wounded", "{}", ends, shooter)


def wing_hit(referee: Referee, pose: Pose, shooter: Point | None) -> Wing:
    sides = {Wing.LEFT: pose.offset(right=-1), Wing.RIGHT: pose.offset(right=1)}
    return _nearer(referee, "wings.aeg.which-engine", "{} engine", sides, shooter)


def wound(referee: Referee, sheet: Playsheet, seat: CrewSeat) -> Playsheet:
    rule, man = referee.rule(seat.rule), sheet.man(seat)
    if man.wounds >= rule.count("fatal"):
        referee.rule("wings.aeg.who-is-wounded").says("The {seat} is already dead.", seat=seat)
        return sheet
    wounds, is_pilot = man.wounds + 1, seat is CrewSeat.PILOT
    sheet = sheet.with_man(seat, replace(man, wounds=wounds))
    if wounds >= rule.count("fatal"):
        rule.says("The {seat} is dead.", seat=seat)
        return _lost(referee, sheet, Loss.PILOT) if is_pilot else sheet
    if wounds < rule.count("disabled"):
        effect = "cannot tail" if is_pilot else "cannot aim, and is slower to clear a jam"
    elif is_pilot:
        effect = "must give up the mission and turn for home"
    else:
        effect = "cannot fire or bomb" if seat is CrewSeat.NOSE else "cannot fire"
    rule.says("With {n:wound}, the {seat} {effect}.", n=wounds, seat=seat, effect=effect)
    return replace(sheet, owes_tank_card=True) if is_pilot else sheet


def is_tank_alight(
    referee: Referee, deck: str, without: Iterable[DamageCard] = (), packs: int = 1
) -> bool:
    """Draw the card that a wounded pilot owes. `without` is every card now out of the deck."""
    return _is_spark(draw_damage(referee, deck, "the fuel tank", without, _is_spark, packs))


def settle_tank(referee: Referee, sheet: Playsheet, *, is_alight: bool) -> Playsheet:
    """The playsheet after the fuel tank's card, given the answer of `is_tank_alight`."""
    rule = referee.rule("wings.aeg.fuel-tank")
    if not sheet.owes_tank_card:
        raise rule.forbids("The fuel tank is tested only when the pilot is wounded.")
    sheet = replace(sheet, owes_tank_card=False)
    if is_alight:
        rule.says("The fuel tank explodes.")
        return _lost(referee, sheet, Loss.EXPLODED)
    rule.says("The fuel tank holds: put that card at the bottom of its deck.")
    return sheet


def hit_engine(referee: Referee, sheet: Playsheet, wing: Wing) -> Playsheet:
    rule, engine = referee.rule("wings.aeg.engine-stops"), sheet.engine(wing)
    if engine.is_stopped:
        rule.says("The {wing} engine has already stopped, so that hit is ignored.", wing=wing)
        return sheet
    count = engine.hits + 1
    stops = count >= rule.count("hits")
    sheet = sheet.with_engine(wing, replace(engine, hits=count, is_stopped=stops))
    state = "stops" if stops else "runs on"
    rule.says("With {n:hit}, the {wing} engine {state}.", n=count, wing=wing, state=state)
    if all(engine.is_stopped for engine in sheet.engines):
        referee.rule("wings.aeg.both-engines-out").says("Both engines have stopped.")
        return _lost(referee, sheet, Loss.CRASHED)
    if not stops:
        return sheet
    referee.rule("wings.aeg.one-engine-out").says(
        "The next card becomes a straight{dump}.",
        dump=", and the bombs are dumped" if sheet.rack.is_laden else "",
    )
    return replace(sheet, rack=sheet.rack.dumped(), owes_straight=True)


def trail_smoke(referee: Referee, sheet: Playsheet, wing: Wing) -> Playsheet:
    again, engine = referee.rule("wings.aeg.second-smoke"), sheet.engine(wing)
    if engine.fire:
        again.says("The {wing} engine is already burning, so smoke adds nothing.", wing=wing)
        return sheet
    if engine.smoke:
        again.says("The {wing} engine was already smoking, so the smoke turns to fire.", wing=wing)
        return catch_fire(referee, sheet.with_engine(wing, replace(engine, smoke=0)), wing)
    rule = referee.rule("wings.aeg.smoke")
    rule.says("The {wing} engine takes {n:smoke counter}.", wing=wing, n=rule.count("counters"))
    return sheet.with_engine(wing, replace(engine, smoke=rule.count("counters")))


def catch_fire(referee: Referee, sheet: Playsheet, wing: Wing) -> Playsheet:
    rule, engine = referee.rule("wings.aeg.fire"), sheet.engine(wing)
    counters = rule.count("counters")
    if engine.fire:
        referee.rule("wings.aeg.second-fire").says(
            "The {wing} engine is topped up to {n:flame counter}.", wing=wing, n=counters
        )
    else:
        rule.says("The {wing} engine takes {n:flame counter}.", wing=wing, n=counters)
    return sheet.with_engine(wing, replace(engine, fire=counters))


ON_AN_ENGINE = {Special.ENGINE: hit_engine, Special.SMOKE: trail_smoke, Special.FIRE: catch_fire}


def _nearer(
    referee: Referee, rule_id: str, naming: str, places: dict[T, Point], shooter: Point | None
) -> T:
    rule = referee.rule(rule_id)
    (one, here), (other, there) = places.items()
    lead = shooter.distance_to(there) - shooter.distance_to(here) if shooter else 0
    if abs(lead) > TOUCHING:
        struck = one if lead > 0 else other
        rule.says("The {part} is nearer the shooter.", part=naming.format(struck))
        return struck
    purpose = f"the {naming.format(one)} (low) or the {naming.format(other)} (high)"
    face = rule.roll(_DIE, purpose, lambda face: face > _DIE / 2)
    struck = other if face > _DIE / 2 else one
    rule.says(
        "Neither is nearer, and a {face} picks the {part}.", face=face, part=naming.format(struck)
    )
    return struck


def _is_spark(card: DamageCard) -> bool:
    return card.special in (Special.FIRE, Special.EXPLOSION)


def _lost(referee: Referee, sheet: Playsheet, loss: Loss) -> Playsheet:
    return replace(sheet, airframe=lost(referee, sheet.airframe, loss))
