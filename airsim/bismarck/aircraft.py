"""The aircraft of both sides, their ratings, and what hits do to them."""

from dataclasses import dataclass
from enum import StrEnum

from airsim.display import Displayable
from airsim.frozen import replace
from airsim.referee import Referee, per_edition

SAWATA = "Sawata"
DAMAGE = "bismarck.basics.damage"


class Side(StrEnum):
    """The Allies attack the convoy, and the Japanese defend it."""

    ALLIES = "Allies"
    JAPANESE = "Japanese"


class Altitude(StrEnum):
    """The levels at which an aircraft may fly."""

    VERY_LOW = "Very Low"
    LOW = "Low"
    MEDIUM = "Medium"
    HIGH = "High"
    VERY_HIGH = "Very High"

    @property
    def level(self) -> int:
        return list(Altitude).index(self)


class Tasking(StrEnum):
    BOMBER = "bomber"
    STRAFER = "strafer"
    ESCORT = "escort"
    PATROL = "patrol"


class Airworthiness(StrEnum):
    """An aircraft's condition."""

    UNDAMAGED = "Undamaged"
    DAMAGED = "Damaged"
    DESTROYED = "Destroyed"


@dataclass(frozen=True)
class Aircraft(Displayable):
    """`group` is its element or formation. It `enters` in that turn, unless it `has_left`."""

    name: str
    model: str
    duty: Tasking
    group: str
    altitude: Altitude = Altitude.MEDIUM
    is_wingman: bool = False
    hits: int = 0
    condition: Airworthiness = Airworthiness.UNDAMAGED
    targets: tuple[str, ...] = ()
    has_attacked: bool = False
    enters: int = 1
    has_left: bool = False

    def __str__(self) -> str:
        return self.name

    @property
    def side(self) -> Side:
        return Side.JAPANESE if self.duty is Tasking.PATROL else Side.ALLIES

    @property
    def is_fighter(self) -> bool:
        return self.duty in (Tasking.ESCORT, Tasking.PATROL)

    @property
    def is_flying(self) -> bool:
        return not self.has_left and self.condition is not Airworthiness.DESTROYED

    def __repr__(self) -> str:
        return f"<Aircraft {self.name}: {self.altitude.value}, {self.condition}>"


@dataclass(frozen=True)
class Ratings:
    """`hand` is a fighter's mini-hand, or a bomber's turret rating."""

    damaged: int
    destroyed: int
    hand: int
    support: int = 0
    low: int = 0
    very_low: int = 0
    strafing: int = 0


def ratings(referee: Referee, plane: Aircraft) -> Ratings:
    """Those of any aircraft but an escort, which is never fired on in solitaire play."""
    if plane.duty is not Tasking.PATROL:
        return _strike_ratings(referee, plane.model)
    rated = _fighter_ratings(referee, plane.model)
    if plane.name != SAWATA:
        return rated
    more = referee.rule("bismarck.resources.sawata").count("tougher")
    return replace(rated, damaged=rated.damaged + more, destroyed=rated.destroyed + more)


def bomb_rating(referee: Referee, plane: Aircraft) -> int:
    """The cards that it bombs with: fewer when Damaged, and none once it has bombed."""
    if plane.has_attacked:
        return 0
    rated = ratings(referee, plane)
    cards = rated.very_low if plane.altitude is Altitude.VERY_LOW else rated.low
    if plane.condition is Airworthiness.DAMAGED:
        cards -= referee.rule(DAMAGE).count("fewer")
    return max(0, cards)


def take_hits(referee: Referee, plane: Aircraft, hits: int) -> Aircraft:
    """The aircraft after so many more hits, which may damage or destroy it."""
    if not hits:
        return plane
    rated = ratings(referee, plane)
    total = min(plane.hits + hits, rated.destroyed)
    condition = Airworthiness.DAMAGED if total >= rated.damaged else Airworthiness.UNDAMAGED
    if total == rated.destroyed:
        condition = Airworthiness.DESTROYED
    referee.rule(
        "bismarck.basics.fighters" if plane.is_fighter else "bismarck.basics.bombers"
    ).says(
        "{model}s are Damaged at {damaged:hit}, and Destroyed at {destroyed}.",
        model=plane.model,
        damaged=rated.damaged,
        destroyed=rated.destroyed,
    )
    referee.rule(DAMAGE).says(
        "{plane} now has {total:hit}, and is {state}.", plane=plane, total=total, state=condition
    )
    if plane.duty is Tasking.BOMBER and condition is Airworthiness.DAMAGED is not plane.condition:
        referee.rule("bismarck.missions.no-splitting").says(
            "{plane} drops out of formation.", plane=plane
        )
    return replace(plane, hits=total, condition=condition)


@per_edition
def _fighter_ratings(referee: Referee, model: str) -> Ratings:
    row = referee.rule("bismarck.basics.fighters").look_up("ratings", model)
    return Ratings(*map(row.count, ("damaged", "destroyed", "hand")))


@per_edition
def _strike_ratings(referee: Referee, model: str) -> Ratings:
    rule = referee.rule("bismarck.basics.bombers")
    defence, attack = rule.look_up("defence", model), rule.look_up("attack", model)
    return Ratings(
        *map(defence.count, ("damaged", "destroyed", "turret", "support")),
        *map(attack.count, ("low", "very_low", "strafing")),
    )
