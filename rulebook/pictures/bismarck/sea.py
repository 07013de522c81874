"""The convoy from above, with each ship's damage, flak and attackers."""

from collections import Counter
from collections.abc import Iterable, Sequence

from airsim import Point, Pose, Referee
from airsim.bismarck.convoy import Hull, Ship, ShipFate, ship_card
from airsim.bismarck.flak import target_flak
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, box, tint
from rulebook.pictures.aeroplane import aeroplane

_ACROSS, _WIDE, _TALL, _FOOT = 4, 25, 17, 7
_SEA = "#dcebf2"
# The upper half of each hull from stern to bow, and then its deck fittings.
_HULLS = {
    Hull.FREIGHTER: ((-7, 1.3), (-6, 2.2), (4.5, 2.2), (7, 0)),
    Hull.DESTROYER: ((-7, 0.8), (-4, 1.4), (2, 1.4), (7.5, 0)),
}
_COLOURS = {ShipFate.SOUND: "#5d6670", ShipFate.DAMAGED: AMBER, ShipFate.SUNK: "#5d667030"}


def berths(convoy: Sequence[Ship]) -> dict[str, Point]:
    """The centre of each ship. The Destroyers sail on either side of the Freighters."""
    screen = [ship for ship in convoy if ship.hull is Hull.DESTROYER]
    cargo = [ship for ship in convoy if ship.hull is Hull.FREIGHTER]
    lines = [
        part[n : n + _ACROSS]
        for part in (screen[:_ACROSS], cargo, screen[_ACROSS:])
        for n in range(0, len(part), _ACROSS)
    ]
    return {
        ship.code: Point((column + 0.5) * _WIDE, -(row + 0.5) * _TALL)
        for row, line in enumerate(lines)
        for column, ship in enumerate(line)
    }


def ship_at(convoy: Sequence[Ship], spot: Point) -> str:
    places = berths(convoy)
    return min(places, key=lambda code: places[code].distance_to(spot))


def convoy_map(
    referee: Referee,
    convoy: Sequence[Ship],
    targets: Iterable[str] = (),
    chosen: str = "",
    caption: str = "",
) -> Drawing:
    """`targets` has a ship's code once for each aircraft that is after it."""
    places, attackers = berths(convoy), Counter(targets)
    south = min(place.y for place in places.values()) - _TALL / 2
    fates = Counter(ship.fate for ship in convoy)
    alt = (
        f"The convoy: {fates[ShipFate.SUNK]} sunk and {fates[ShipFate.DAMAGED]} Damaged. {caption}"
    )
    sea = Drawing(0, south - _FOOT * bool(caption), _ACROSS * _WIDE, 0, alt.strip())
    sea.ground.area(box(0, south, _ACROSS * _WIDE, 0), _SEA)
    for ship in convoy:
        x, y = places[ship.code]
        berth = box(
            x - _WIDE / 2 + 0.5, y - _TALL / 2 + 0.4, x + _WIDE / 2 - 0.5, y + _TALL / 2 - 0.4
        )
        if ship.code == chosen:
            sea.ground.area(berth, "#ffffff", BLUE, 2)
        _draw_ship(sea, ship, x - 3.5 * bool(attackers[ship.code]), y)
        flak = target_flak(referee.aside(), ship)
        name = f"{ship.code} · flak {flak}" if ship.is_afloat else ship.code
        sea.label((x, y + 5), name, INK if ship.is_afloat else FAINT, size=0.9, bold=True)
        sea.label((x, y - 5), _state(referee, ship), RED if ship.damage else FAINT, size=0.85)
        sea.tip(berth, f"{ship}: {ship.fate}, with {ship.damage} damage and Target Flak {flak}")
        if count := attackers[ship.code]:
            aeroplane(sea.pieces, Pose(x + 6.8, y, 270), 4.4, BLUE, is_solid=True)
            sea.label((x + 10.4, y), str(count), BLUE, size=0.85, bold=True)
    if caption:
        sea.label((_ACROSS * _WIDE / 2, south - _FOOT / 2), caption, bold=True)
    return sea


def _state(referee: Referee, ship: Ship) -> str:
    if not ship.is_afloat:
        return "Sunk"
    damage = f"{ship.damage}/{ship_card(referee, ship.hull).sunk}"
    return f"Damaged {damage}" if ship.fate is ShipFate.DAMAGED else damage


def _draw_ship(sea: Drawing, ship: Ship, x: float, y: float) -> None:
    half = _HULLS[ship.hull]
    outline = [(x + dx, y + side * dy) for side in (1, -1) for dx, dy in half[::side]]
    sea.pieces.area(outline, _COLOURS[ship.fate])
    if not ship.is_afloat:
        return
    deck = tint("#ffffff", 0.75)
    for along in (-4.2, -0.9, 2.4):
        if ship.hull is Hull.FREIGHTER:
            sea.pieces.area(box(x + along - 1.1, y - 1.1, x + along + 1.1, y + 1.1), deck)
        else:
            sea.pieces.disc((x + along, y), 0.7, deck, sides=8)
