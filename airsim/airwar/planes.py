"""One aeroplane in play: where it is, and all that its roster holds."""

from dataclasses import dataclass
from enum import StrEnum

from airsim.airwar.aircraft import Ratings, Side, ratings
from airsim.display import Displayable
from airsim.errors import find
from airsim.frozen import replace
from airsim.geometry import Pose
from airsim.referee import Referee, RuleInPlay

LEFT, RIGHT = -1, 1
LETTERS = "ABCD"
_ORIGIN = Pose(0, 0)


class Card(StrEnum):
    """The card that a pilot lays: a manoeuvre, a dummy, or none."""

    NONE = "No card"
    DUMMY = "Dummy"
    JINK = "Jink"
    POWER_DIVE = "Power Dive"
    SIDESLIP = "Sideslip"
    BARREL_ROLL = "Barrel Roll"
    BREAK_LEFT = "Break left"
    BREAK_RIGHT = "Break right"

    @property
    def is_manoeuvre(self) -> bool:
        return self not in (Card.NONE, Card.DUMMY)

    @property
    def is_break(self) -> bool:
        return self in (Card.BREAK_LEFT, Card.BREAK_RIGHT)

    @property
    def is_slide(self) -> bool:
        return self in (Card.SIDESLIP, Card.BARREL_ROLL)

    @property
    def has_pivots(self) -> bool:
        return self.is_break or not self.is_manoeuvre

    @property
    def manoeuvre(self) -> str:
        return "Break" if self.is_break else self.value


class Fate(StrEnum):
    FLYING = "flying"
    LEFT = "left the table"
    SHOT_DOWN = "shot down"
    BROKE_UP = "broke up"
    CRASHED = "crashed"
    ENGINE_FAILED = "engine failed"
    PILOT_KILLED = "pilot killed"
    OUT_OF_FUEL = "out of fuel"


@dataclass(frozen=True)
class Attempt:
    """What a pilot tried in this phase, and whether it came off."""

    card: Card = Card.NONE
    passed: bool = True


@dataclass(frozen=True)
class Plane(Displayable):
    """`ratings` are as damage has left them. `fuel` is a leak's whole turns, after this one."""

    name: str
    side: Side
    ratings: Ratings
    pose: Pose
    speed: int
    ammunition: int
    skill: int = 0
    damage: int = 0
    wounds: int = 0
    fuel: int | None = None
    is_dry: bool = False
    is_crippled: bool = False
    is_stalled: bool = False
    has_fired: bool = False
    attempt: Attempt = Attempt()
    speed_change: int = 0
    fate: Fate = Fate.FLYING

    @property
    def is_flying(self) -> bool:
        return self.fate is Fate.FLYING

    @property
    def is_lost(self) -> bool:
        return self.fate not in (Fate.FLYING, Fate.LEFT)

    @property
    def excess(self) -> int:
        """How far it is above Max."""
        return max(0, self.speed - self.ratings.max_speed)

    def at(self, pose: Pose) -> "Plane":
        return replace(self, pose=pose)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Plane {self.name}: speed {self.speed}, {self.damage} damage, {self.fate}>"


def plane(
    referee: Referee,
    side: Side,
    pose: Pose = _ORIGIN,
    number: int | None = None,
    *,
    speed: int | None = None,
    skill: int | None = None,
) -> Plane:
    """A sound fighter with full boxes, at its Max unless a speed is given."""
    aside, side = referee.aside(), Side(find("side", side, Side))
    fresh = ratings(aside, side)
    return Plane(
        name=f"{side.flies} {LETTERS[number - 1]}" if number else f"the {side.flies}",
        side=side,
        ratings=fresh,
        pose=pose,
        speed=fresh.max_speed if speed is None else speed,
        ammunition=aside.rule("airwar.firing.ammunition").count("boxes"),
        skill=aside.rule("airwar.aeroplanes.pilot-skill").count("usual")
        if skill is None
        else skill,
    )


def skill_roll(referee: Referee, rule: RuleInPlay, pilot: Plane, needs: int, task: str) -> bool:
    """A D10 with skill added, against the number that the rule needs."""
    face = rule.roll(10, f"{pilot} to {task}", lambda face: face + pilot.skill >= needs)
    if pilot.skill:
        referee.rule("airwar.aeroplanes.pilot-skill").says(
            "Skill makes the {face} a {score}.", face=face, score=face + pilot.skill
        )
    passed = face + pilot.skill >= needs
    rule.says(
        "{pilot} needs {needs} to {task}, and {verdict} with {score}.",
        pilot=pilot,
        needs=needs,
        task=task,
        verdict="succeeds" if passed else "fails",
        score=face + pilot.skill,
    )
    return passed
