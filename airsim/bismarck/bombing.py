"""One aircraft's run at one ship: strafing, Target Flak, and then the bombs."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from airsim.bismarck import flak
from airsim.bismarck.aircraft import Aircraft, bomb_rating, ratings, take_hits
from airsim.bismarck.cards import turn_cards
from airsim.bismarck.convoy import Ship, damage_ship
from airsim.frozen import replace
from airsim.referee import Referee, per_edition

BOMBING = "bismarck.basics.bombing"


class BombResult(StrEnum):
    MISS = "Miss"
    HIT = "Hit"
    DIRECT = "Direct"
    VITAL = "Vital"

    @property
    def through_cloud(self) -> "BombResult":
        return list(BombResult)[max(0, list(BombResult).index(self) - 1)]


@dataclass(frozen=True)
class Salvo:
    """`marks` are as they count, after any cloud."""

    marks: tuple[BombResult, ...]
    damage: int

    @property
    def has_hit(self) -> bool:
        return any(mark is not BombResult.MISS for mark in self.marks)


@dataclass(frozen=True)
class ShipRun:
    plane: Aircraft
    ship: Ship
    has_suppressed: bool = False


def salvo(
    referee: Referee, cards: int, purpose: str = "the bombs", is_cloudy: bool = False
) -> Salvo:
    """Turn so many cards for bombing, and give their `marks` and the `damage`.

    The odds are right for the damage alone.
    """
    if not cards:
        return Salvo((), 0)
    worth = _column(referee, "damage")

    def counted(name: str) -> BombResult:
        return BombResult(name).through_cloud if is_cloudy else BombResult(name)

    pile = _column(referee, "copies")
    drawn = turn_cards(referee, pile, cards, purpose, lambda name: worth[counted(name)])
    marks = tuple(map(counted, drawn))
    damage = sum(worth[mark] for mark in marks)
    referee.rule(BOMBING).says(
        "The cards for {what} show {drawn}: {damage:damage}{cloud}.",
        what=purpose,
        drawn=drawn,
        damage=damage,
        cloud=" through cloud" * is_cloudy,
    )
    if marks != drawn:
        referee.rule("bismarck.resources.clouds-results").says(
            "Under cloud they count as {marks}.", marks=marks
        )
    return Salvo(marks, damage)


def bombard(referee: Referee, ship: Ship, cards: int, bombers: int) -> Ship:
    """The ship after several like bombers have had a clear run at it."""
    for _ in range(bombers):
        ship = referee.call(_bombed, ship, cards)
    return ship


def attack_ship(
    referee: Referee,
    plane: Aircraft,
    ship: Ship,
    *,
    is_cloudy: bool = False,
    was_strafed: bool = False,
) -> ShipRun:
    """`was_strafed` says that another aircraft has strafed this ship with effect, this mission."""
    if not ship.is_afloat:
        referee.rule("bismarck.missions.targets-locked").says(
            "{ship} has sunk already, and {plane} may not switch.", ship=ship, plane=plane
        )
        return ShipRun(replace(plane, has_attacked=True), ship)
    guns = salvo(referee, ratings(referee, plane).strafing, f"{plane}'s strafing", is_cloudy)
    ship = damage_ship(referee, ship, guns.damage)
    is_helped = was_strafed and referee.rule(flak.SUPPRESSION).is_on("whole_strike")
    cards = flak.target_flak(
        referee, ship, plane.altitude, is_strafed=guns.has_hit or is_helped, is_cloudy=is_cloudy
    )
    barrage = flak.fire_flak(referee, cards, f"Target Flak at {plane}")
    plane = take_hits(referee, plane, barrage.hits)
    if plane.is_flying and ship.is_afloat and (bombs := bomb_rating(referee, plane)):
        if barrage.is_spoiling:
            referee.rule(flak.FLAK).says("The flak spoils {plane}'s aim.", plane=plane)
        else:
            dropped = salvo(referee, bombs, f"{plane}'s bombs", is_cloudy)
            ship = damage_ship(referee, ship, dropped.damage)
    return ShipRun(replace(plane, has_attacked=True), ship, guns.has_hit)


def _bombed(referee: Referee, ship: Ship, cards: int) -> Ship:
    return damage_ship(referee, ship, salvo(referee, cards).damage) if ship.is_afloat else ship


@per_edition
def _column(referee: Referee, column: str) -> Mapping[str, int]:
    rule = referee.rule(BOMBING)
    return {mark.value: rule.look_up("marks", mark.value).count(column) for mark in BombResult}
