"""Laying out what stands on the ground, flying over it and attacking it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim.errors import Illegal
from airsim.geometry import Point
from airsim.referee import Referee
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.ground import ground_fire
from airsim.wings.mechanisms.aerodrome import raid
from airsim.wings.mechanisms.balloons import defence
from airsim.wings.mechanisms.balloons.defence import HiddenGun
from airsim.wings.mechanisms.ground_fire import targets as strafing
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget
from airsim.wings.mechanisms.pick_up import meadow
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.table import Table


@dataclass(frozen=True)
class LaidTargets:
    """The targets so far, the `refusal` of the last spot, and the `room` for those `left`."""

    layout: Layout
    refusal: Illegal | None
    left: int
    room: tuple[Point, ...]


def lay_targets(referee: Referee, table: Table, spots: Iterable[Point]) -> LaidTargets:
    """Put one of Strafing's targets on each spot that can take one, and say what is left to do."""
    placed, refusal = strafing.lay_out(referee, table, spots)
    left = referee.rule("wings.strafing.target-placement").count("targets") - len(placed)
    room = strafing.room_left(referee, table, placed) if left else []
    return LaidTargets(Layout(table, placed), refusal, left, tuple(room))


def fly_over_targets(
    referee: Referee, face_down: Iterable[Piece], flight: Sequence[Piece]
) -> tuple[tuple[GroundTarget, ...], list[Shot]]:
    """Strafing's targets after a flight, and their shots at where it ends.

    `flight` is one plane as it is set up, and then after each card.
    """
    targets = tuple(map(GroundTarget, face_down))
    for cards, plane in enumerate(flight):
        targets = strafing.reveal(referee, targets, [plane], at_set_up=not cards)
    return targets, strafing.fire_at(referee, targets, flight[-1]) if flight[1:] else []


def fly_past_guns(
    referee: Referee, guns: Iterable[HiddenGun], flight: Sequence[Piece]
) -> tuple[tuple[HiddenGun, ...], list[Shot]]:
    """A balloon's hidden guns after a flight, and their shots at where it ends.

    `flight` is one plane after each card. The rulings are those for the last.
    """
    for plane in flight[:-1]:
        guns, _ = defence.fire_at(referee.aside(), guns, plane)
    return defence.fire_at(referee, guns, flight[-1]) if flight else (tuple(guns), [])


def lay_troops(referee: Referee, table: Table, spots: Iterable[Point]) -> list[Piece]:
    """A base of Pick-up's troops on each spot. Raises `Illegal` for one that may not go there."""
    bases: list[Piece] = []
    for spot in spots:
        bases.append(meadow.place_troops(referee, table, bases, spot))
    return bases


def fly_near_troops(
    referee: Referee, bases: Iterable[Piece], plane: Piece
) -> tuple[tuple[GroundTarget, ...], list[Shot]]:
    """Pick-up's troops once the plane has turned up those near it, and each one's shot."""
    troops = meadow.reveal_troops(referee, map(GroundTarget, bases), [plane])
    armed = ((meadow.weapon_of(referee, base), base.piece) for base in troops)
    return troops, [ground_fire(referee, weapon, post, plane) for weapon, post in armed if weapon]


def lay_aerodrome_guns(referee: Referee, table: Table, spots: Iterable[Point]) -> tuple[Piece, ...]:
    """A gun on each spot. Raises `Illegal` if one is off the table, or too near another."""
    guns = raid.aa_guns(referee, spots)
    raid.check_guns(referee, table, guns)
    return guns


def attack_aerodrome(referee: Referee, runs: int, strafing_cards: int = 0) -> int:
    """The damage from so many bomb runs, and strafing cards drawn from the same deck."""
    cards = runs * raid.cards_per_run(referee) + strafing_cards
    return raid.damage_of(raid.draw_for_aerodrome(referee, raid.bomb_deck(referee), cards))
