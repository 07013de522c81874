"""How an AEG stands, and what that asks of it each turn."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft, aircraft
from airsim.wings.basics.condition import Condition, Duty
from airsim.wings.basics.crew import Crewman, gunner_after_phase
from airsim.wings.mechanisms.bombing.bombs import Rack, full_rack

AEG = "AEG G.IV"
_UNHARMED = Condition()


class Wing(StrEnum):
    LEFT = "left"
    RIGHT = "right"


class CrewSeat(StrEnum):
    PILOT = "pilot"
    NOSE = "nose gunner"
    REAR = "rear gunner"

    @property
    def rule(self) -> str:
        return "wings.aeg.pilot-wounds" if self is CrewSeat.PILOT else "wings.aeg.gunner-wounds"


@dataclass(frozen=True)
class Engine:
    """`smoke` and `fire` are counters."""

    hits: int = 0
    smoke: int = 0
    fire: int = 0
    is_stopped: bool = False


@dataclass(frozen=True)
class Playsheet:
    """`airframe` holds what any plane has: its cards, points, rudder and loss.

    `crew` and `engines` are in the order of `CrewSeat` and `Wing`.
    """

    rack: Rack
    airframe: Condition = _UNHARMED
    crew: tuple[Crewman, ...] = (Crewman(),) * len(CrewSeat)
    engines: tuple[Engine, ...] = (Engine(),) * len(Wing)
    owes_straight: bool = False
    owes_tank_card: bool = False

    @property
    def is_down(self) -> bool:
        return self.airframe.is_down

    @property
    def engine_hits(self) -> int:
        return sum(engine.hits for engine in self.engines)

    @property
    def is_burning_or_smoking(self) -> bool:
        return any(engine.fire or engine.smoke for engine in self.engines)

    def man(self, seat: CrewSeat) -> Crewman:
        return self.crew[list(CrewSeat).index(seat)]

    def engine(self, wing: Wing) -> Engine:
        return self.engines[list(Wing).index(wing)]

    def with_man(self, seat: CrewSeat, man: Crewman) -> Playsheet:
        return replace(self, crew=tuple(man if one is seat else self.man(one) for one in CrewSeat))

    def with_engine(self, wing: Wing, engine: Engine) -> Playsheet:
        engines = (engine if one is wing else self.engine(one) for one in Wing)
        return replace(self, engines=tuple(engines))


@dataclass(frozen=True)
class TurnStart:
    """What binds the turn's plan, the deck of each card to `burn`, and the counters left."""

    duties: tuple[Duty, ...]
    draws: tuple[str, ...]
    sheet: Playsheet


def aeg_type(referee: Referee) -> Aircraft:
    return aircraft(referee.aside(), AEG)


def take_off(referee: Referee) -> Playsheet:
    """An unharmed AEG, with all its bombs."""
    model = aeg_type(referee)
    referee.rule("wings.aeg.profile").says(
        "The AEG has a crew of {crew}, and is down at {damage:damage}.",
        crew=model.crew,
        damage=model.damage,
    )
    return Playsheet(full_rack(referee, "wings.aeg-raid.runs"))


def is_disabled(referee: Referee, sheet: Playsheet, seat: CrewSeat) -> bool:
    return sheet.man(seat).wounds >= referee.rule(seat.rule).count("disabled")


def may_tail(referee: Referee, sheet: Playsheet) -> bool:
    """Smoke is no bar, as it is for other planes."""
    if sheet.man(CrewSeat.PILOT).wounds:
        referee.rule("wings.aeg.pilot-wounds").says("A wounded pilot cannot tail.")
    elif any(engine.fire for engine in sheet.engines):
        referee.rule("wings.basics.fire").says("A burning plane cannot tail.")
    else:
        return True
    return False


def duties(referee: Referee, sheet: Playsheet) -> tuple[Duty, ...]:
    """What binds the next plan. Ask before `start_turn` frees the rudder."""

    def has_hits_for(rule: str) -> bool:
        return sheet.engine_hits >= referee.rule(f"wings.aeg.{rule}").count("hits")

    causes = (
        (sheet.airframe.is_left_barred, Duty.NO_LEFT, "basics.rudder"),
        (sheet.airframe.is_right_barred, Duty.NO_RIGHT, "basics.rudder"),
        (has_hits_for("engine-stall"), Duty.STALL, "aeg.engine-stall"),
        (has_hits_for("three-engine-hits"), Duty.GO_HOME, "aeg.three-engine-hits"),
        (is_disabled(referee, sheet, CrewSeat.PILOT), Duty.GO_HOME, "aeg.pilot-wounds"),
    )
    owed = {duty: rule for is_owed, duty, rule in causes if is_owed}
    for duty, rule in owed.items():
        referee.rule(f"wings.{rule}").says("This turn: {duty}.", duty=duty)
    return tuple(owed)


def start_turn(referee: Referee, sheet: Playsheet) -> TurnStart:
    """The upkeep between planning and the first card."""
    if sheet.is_down:
        return TurnStart((), (), sheet)
    owed, draws = duties(referee, sheet), []
    for wing in Wing:
        engine = sheet.engine(wing)
        after = replace(engine, smoke=max(0, engine.smoke - 1), fire=max(0, engine.fire - 1))
        if engine.smoke:
            referee.rule("wings.aeg.smoke").says(
                "The {wing} engine drops a smoke counter, leaving {n}.", wing=wing, n=after.smoke
            )
        if engine.fire:
            rule = referee.rule("wings.aeg.fire")
            draws.append(rule.word("deck"))
            rule.says(
                "The {wing} engine drops a flame counter, leaving {n}: "
                "draw from damage deck {deck}.",
                wing=wing,
                n=after.fire,
                deck=draws[-1],
            )
        sheet = sheet.with_engine(wing, after)
    airframe = replace(sheet.airframe, is_left_barred=False, is_right_barred=False)
    return TurnStart(owed, tuple(draws), replace(sheet, airframe=airframe))


def end_phase(referee: Referee, sheet: Playsheet, *, has_bombed: bool = False) -> Playsheet:
    """The upkeep after all have fired. Bombing keeps the nose gunner from his jam."""
    is_strict = has_bombed and referee.rule("wings.aeg-raid.runs").is_on("strict")
    for seat, is_busy in ((CrewSeat.NOSE, has_bombed), (CrewSeat.REAR, is_strict)):
        sheet = sheet.with_man(
            seat, gunner_after_phase(referee, sheet.man(seat), may_unjam=not is_busy)
        )
    return sheet
