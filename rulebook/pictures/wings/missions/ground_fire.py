"""A tapped path over things on the ground, and the fire that it draws."""

from collections.abc import Iterable, Sequence

from airsim import words
from airsim.frozen import replace
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.ground import GroundWeapon
from airsim.wings.mechanisms.balloons.defence import HiddenGun
from airsim.wings.setup.pieces import Layout, Piece
from rulebook.kit.drawing import BLUE, RED, tint
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.maps import draw_shot, table_map


def draw_flight(table: TableMap, flight: Sequence[Piece], shots: Iterable[Shot]) -> None:
    """Ghosts of where it has been, and a line for each shot at where it is."""
    for number, ghost in enumerate(flight[:-1], 1):
        with table.piece(f"Stop {number}", ghost.pose):
            pieces.plane(table, ghost, is_ghost=True)
    if flight[1:]:
        table.ground.line([each.peg for each in flight], tint(RED, 0.6), 1.5, dashed=True)
    for shot in shots:
        table.pieces.line(shot.ruler, BLUE, 2.5)


def turn_up(table: TableMap, piece: str, caption: str) -> None:
    """A step in which a card on the ground is turned over."""
    with table.step(caption):
        table.enter(piece, "flip")


def draw_ground_fire(table: TableMap, weapon: GroundWeapon, shot: Shot) -> None:
    """With a ring at each range, marked with its cards."""
    draw_shot(table, shot, tuple(band.reach for band in weapon.bands[:-1]))
    for band in weapon.bands:
        table.label(shot.arc.pose.offset(band.reach - table.em), words.amount(band.cards, "card"))


def gauntlet_map(
    sky: Layout, guns: Sequence[HiddenGun], flight: Sequence[Piece], shots: Iterable[Shot]
) -> TableMap:
    """The guns as the attacker knows them."""
    cards = [
        replace(gun.seen, name=f"{gun.piece} {gun.type}" if gun.is_revealed else f"{gun.piece}?")
        for gun in guns
    ]
    table = table_map(sky.adding(*cards, *flight[-1:]), close_up=True)
    draw_flight(table, flight, shots)
    for gun, card in zip(guns, cards, strict=True):
        if gun.is_revealed:
            turn_up(table, card.name, f"{gun.piece} opens fire")
    return table
