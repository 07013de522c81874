"""How a plane stands, what that asks of it each turn, and how much of it the enemy can see."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from airsim.frozen import replace
from airsim.referee import Referee, Ruling
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.crew import Crewman, gunner_after_phase
from airsim.wings.basics.damage import DamageCard

# Rulings under these rules are for the plane's owner alone.
SECRET_RULES = frozenset(
    f"wings.basics.{rule}"
    for rule in ("damage-decks", "damage-points", "rudder", "engine", "wounds", "planning")
)

_UNHURT = Crewman()


class Loss(StrEnum):
    SHOT_DOWN = "shot down"
    EXPLODED = "blown up"
    ENGINE = "engine stopped"
    PILOT = "pilot killed"
    CRASHED = "crashed"
    ILLEGAL_CARD = "illegal card"


class Duty(StrEnum):
    """Something that damage demands of the next plan."""

    NO_LEFT = "no card to the left"
    NO_RIGHT = "no card to the right"
    STALL = "at least one stall"
    NO_STRAIGHT = "no straights"
    GO_HOME = "head for the nearest friendly edge"


@dataclass(frozen=True)
class Hit:
    """A damage card as it was dealt."""

    card: DamageCard
    is_aimed: bool = False


@dataclass(frozen=True)
class Condition:
    """A plane's damage, which starts as none. `take_hit` adds to it.

    `smoke` and `fire` are counters. A rudder hit waits here until the next plan is made.
    """

    hits: tuple[Hit, ...] = ()
    points: int = 0
    pilot: Crewman = _UNHURT
    observer: Crewman = _UNHURT
    is_left_barred: bool = False
    is_right_barred: bool = False
    engine_hits: int = 0
    smoke: int = 0
    fire: int = 0
    loss: Loss | None = None

    @property
    def is_down(self) -> bool:
        return self.loss is not None

    @property
    def is_burning_or_smoking(self) -> bool:
        return bool(self.fire or self.smoke)

    def gunner(self, gun: Gun) -> Crewman:
        return self.pilot if gun is Gun.FRONT else self.observer

    def with_gunner(self, gun: Gun, man: Crewman) -> Condition:
        return replace(self, pilot=man) if gun is Gun.FRONT else replace(self, observer=man)


@dataclass(frozen=True)
class Seen:
    """What everyone at the table knows of a plane."""

    cards: int
    jammed: tuple[Gun, ...]
    smoke: int
    fire: int
    is_down: bool


@dataclass(frozen=True)
class TurnUpkeep:
    """A new turn: what binds its plan, the deck of each card to `burn`, and the counters left."""

    duties: tuple[Duty, ...]
    draws: tuple[str, ...]
    condition: Condition


def visible_damage(referee: Referee, condition: Condition) -> Seen:
    """What the enemy knows of a plane: its `cards`, `jammed` guns, `smoke`, `fire`, `is_down`."""
    referee.rule("wings.basics.secrets").says(
        "The enemy sees {n:card} face down, and any jam, smoke or fire.", n=len(condition.hits)
    )
    jammed = tuple(gun for gun in Gun if condition.gunner(gun).jam)
    return Seen(len(condition.hits), jammed, condition.smoke, condition.fire, condition.is_down)


def is_secret(ruling: Ruling) -> bool:
    return ruling.rule in SECRET_RULES


def cards_held(conditions: Iterable[Condition]) -> list[DamageCard]:
    """What is missing from the decks. A plane that is down has given its cards back."""
    flying = (condition for condition in conditions if not condition.is_down)
    return [hit.card for condition in flying for hit in condition.hits]


def duties(referee: Referee, condition: Condition) -> tuple[Duty, ...]:
    """What binds the next plan. Ask before `start_turn` takes any counter off."""
    wounds = condition.pilot.wounds
    must_leave = wounds and wounds >= referee.rule("wings.basics.wounds").count("disabled")
    owed = (
        (condition.is_left_barred, Duty.NO_LEFT, "rudder"),
        (condition.is_right_barred, Duty.NO_RIGHT, "rudder"),
        (condition.engine_hits, Duty.STALL, "engine"),
        (condition.fire, Duty.NO_STRAIGHT, "fire"),
        (must_leave, Duty.GO_HOME, "wounds"),
    )
    for is_owed, duty, rule in owed:
        if is_owed:
            referee.rule(f"wings.basics.{rule}").says("This turn: {duty}.", duty=duty)
    return tuple(duty for is_owed, duty, _ in owed if is_owed)


def start_turn(referee: Referee, condition: Condition) -> TurnUpkeep:
    """The upkeep between planning and the first card."""
    if condition.is_down:
        return TurnUpkeep((), (), condition)
    owed = duties(referee, condition)
    if not (owed or condition.smoke):
        return TurnUpkeep((), (), condition)
    smoke, fire = max(0, condition.smoke - 1), max(0, condition.fire - 1)
    draws = (referee.rule("wings.basics.fire").word("deck"),) if condition.fire else ()
    rule = referee.rule("wings.basics.upkeep")
    if condition.smoke:
        rule.says("A smoke counter comes off, leaving {left}.", left=smoke)
    if draws:
        rule.says(
            "A flame counter comes off, leaving {left}: draw from damage deck {deck}.",
            left=fire,
            deck=draws,
        )
    after = replace(condition, smoke=smoke, fire=fire, is_left_barred=False, is_right_barred=False)
    return TurnUpkeep(owed, draws, after)


def end_phase(referee: Referee, condition: Condition, *, may_unjam: bool = True) -> Condition:
    """The upkeep after all have fired. A crew that is busy with its mission may not unjam."""
    pilot = gunner_after_phase(referee, condition.pilot, may_unjam=may_unjam)
    observer = gunner_after_phase(referee, condition.observer, may_unjam=may_unjam)
    if pilot is condition.pilot and observer is condition.observer:
        return condition
    return replace(condition, pilot=pilot, observer=observer)


def lost(referee: Referee, condition: Condition, loss: Loss) -> Condition:
    """Take the plane out of the game. The first cause stands."""
    if condition.is_down:
        return condition
    referee.rule("wings.basics.going-down").says("The plane is lost: {loss}.", loss=loss)
    return replace(condition, loss=loss)
