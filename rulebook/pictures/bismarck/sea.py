"""The convoy from above, with each ship's damage, flak and attackers."""

from collections import Counter
from collections.abc import Iterable, Sequence

from airsim import Point, Pose, Referee
from airsim.bismarck.aircraft import Aircraft
from airsim.bismarck.convoy import Hull, Ship, ShipFate, ship_card
from airsim.bismarck.flak import target_flak
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, box, circle, tint
from rulebook.pictures import gunfire
from rulebook.pictures.aeroplane import aeroplane

_ACROSS, _WIDE, _TALL, _FOOT = 4, 25, 17, 7
SEA = "#cfe4ee"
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
    sea.ground.area(box(0, south, _ACROSS * _WIDE, 0), SEA)
    for ship in convoy:
        x, y = places[ship.code]
        berth = box(
            x - _WIDE / 2 + 0.5, y - _TALL / 2 + 0.4, x + _WIDE / 2 - 0.5, y + _TALL / 2 - 0.4
        )
        if ship.code == chosen:
            sea.ground.area(berth, "#ffffff", BLUE, 2)
        with sea.piece(ship.code, at := Point(x - 3.5 * bool(attackers[ship.code]), y)):
            draw_ship(sea, ship, at)
        flak = target_flak(referee.aside(), ship)
        name = f"{ship.code} · flak {flak}" if ship.is_afloat else ship.code
        sea.label((x, y + 5), name, INK if ship.is_afloat else FAINT, size=0.9, bold=True)
        with sea.piece(ship.code):
            sea.label((x, y - 5), _state(referee, ship), RED if ship.damage else FAINT, size=0.85)
        sea.tip(berth, f"{ship}: {ship.fate}, with {ship.damage} damage and Target Flak {flak}")
        if count := attackers[ship.code]:
            aeroplane(sea.pieces, Pose(x + 6.8, y, 270), 4.4, BLUE, is_solid=True)
            sea.label((x + 10.4, y), str(count), BLUE, size=0.85, bold=True)
    if caption:
        sea.label((_ACROSS * _WIDE / 2, south - _FOOT / 2), caption, bold=True)
    return sea


def play_run(sea: Drawing, plane: Aircraft, was: Ship, now: Ship, *, is_hit: bool) -> None:
    """On a `convoy_map`, an aircraft runs in from astern, through the flak, at a ship."""
    over, damage = Pose(*sea.scene.poses[now.code].point, 90), now.damage - was.damage
    with sea.piece(f"{was.code} as it was", over) as unharmed:
        draw_ship(sea, was, over.point)
    with sea.piece(plane.name, away := over.moved(_WIDE)):
        aeroplane(sea.pieces, away, 9, BLUE, is_solid=True)
    with sea.step(f"{plane} runs in on {now}", seconds=0.9):
        sea.move(plane.name, over.moved(-_WIDE), over.moved(-5))
        if is_hit:
            gunfire.burst(sea, over.offset(-6), 3)
    with sea.step(f"{damage} damage" if damage else "No damage", seconds=0.9):
        sea.move(plane.name, over.moved(-5), away)
        sea.leave(plane.name, "fade" if plane.is_flying else "fall")
        sea.leave(unharmed)
        sea.enter(now.code)
        if damage:
            gunfire.burst(sea, over.point, min(9, 3.5 + damage / 2))
    sea.frame([over], _WIDE)


def _state(referee: Referee, ship: Ship) -> str:
    if not ship.is_afloat:
        return "Sunk"
    damage = f"{ship.damage}/{ship_card(referee, ship.hull).sunk}"
    return f"Damaged {damage}" if ship.fate is ShipFate.DAMAGED else damage


def draw_ship(sea: Drawing, ship: Ship, at: Point, scale: float = 1) -> None:
    """Under way with a wake, burning if it is Damaged, or a shadow if it has sunk."""

    def placed(points: Iterable[tuple[float, float]]) -> list[Point]:
        return [Point(at.x + x * scale, at.y + y * scale) for x, y in points]

    half = _HULLS[ship.hull]
    hull = placed((x, side * y) for side in (1, -1) for x, y in half[::side])
    sea.pieces.area(hull, _COLOURS[ship.fate])
    if not ship.is_afloat:
        return
    sea.ground.area(placed([(7.8, 0), (-9, 2.7), (-7.5, 0), (-9, -2.7)]), tint("#ffffff", 0.7))
    for along in (-4.2, -0.9, 2.4):
        hatch, turret = box(along - 1.1, -1.1, along + 1.1, 1.1), circle((along, 0), 0.7, 8)
        sea.pieces.area(
            placed(hatch if ship.hull is Hull.FREIGHTER else turret), tint("#ffffff", 0.75)
        )
    if ship.fate is ShipFate.DAMAGED:
        smoke, fire = placed([(-3, 0.6), (0, 0)])
        gunfire.puff(sea.pieces, smoke, 1.9 * scale)
        gunfire.flash(sea.pieces, fire, 2 * scale)
