"""The options that every scenario shares, and putting planes in their seats."""

from collections.abc import Iterable, Mapping

from airsim.frozen import replace
from airsim.game.agenda import Seat
from airsim.game.options import Option, house_rule, number, one_of, switch
from airsim.referee import Referee
from airsim.wings.aircraft import Aircraft, aircraft, aircraft_names
from airsim.wings.altitude import Height
from airsim.wings.damage import packs_needed
from airsim.wings.formation import Formation
from airsim.wings.game.rules import Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane
from airsim.wings.pieces import Piece
from airsim.wings.table import Side, Table

BY_SIDE, BY_PLANE = "one a side", "one a plane"
_USUAL_TURNS, _MOST_TURNS = 30, 99


def table_options(referee: Referee) -> tuple[Option, ...]:
    """The boxed game's optional rules, and how the table is run."""
    return (
        switch("aim", "Aim"),
        switch("tailing", "Tailing"),
        switch("altitude", "Altitude"),
        switch("blind_spot", "Rear gunners' blind spot"),
        switch("collisions", "Collisions"),
        house_rule(referee, "explosions", "The explosion card", "wings.basics.explosion", "effect"),
        switch("ask_to_fire", "Ask before every shot"),
        one_of("seats", "Seats", (BY_SIDE, BY_PLANE)),
        number("turns", "Last turn", _USUAL_TURNS, 1, _MOST_TURNS),
    )


def scout_count(referee: Referee) -> Option:
    rule = referee.rule("wings.common.scout-forces")
    return number("planes", "Planes a side", *map(rule.count, ("usual", "fewest", "most")))


def aircraft_option(referee: Referee, name: str, label: str, usual: str, *crews: int) -> Option:
    """A choice among the edition's types with so many crew."""
    types = referee.rule("wings.basics.aircraft").table("types")
    names = [
        name for name in aircraft_names(referee) if types.row_named(name).count("crew") in crews
    ]
    return one_of(name, label, names, usual if usual in names else "")


def formation_option(side: Side) -> Option:
    return one_of(f"{side}_formation", f"The {side}'s formation", Formation)


def empty_sky(umpire: Umpire, table: Table, planes: Mapping[Side, int]) -> Sky:
    """A table with seats and damage decks for so many planes, which are yet to be put on it."""
    seats = (
        Seat(seat_of(umpire, side, f"{side[0].upper()}{number}"), side.value)
        for side in Side
        for number in range(1, planes[side] + 1)
    )
    packs = packs_needed(umpire, sum(planes.values()))
    return Sky(seats=tuple(dict.fromkeys(seats)), table=table, packs=packs)


def seat_of(umpire: Umpire, side: Side, plane: str) -> str:
    return plane if umpire.options.word("seats") == BY_PLANE else side.value


def manned(umpire: Umpire, piece: Piece, model: Aircraft) -> Plane:
    """A plane for a piece that has been set up. It has a height if the piece has an altitude."""
    if (side := piece.side) is None:
        raise ValueError(f"{piece} is on neither side.")
    height = None if piece.altitude is None else Height(min(piece.altitude, model.ceiling))
    piece = replace(piece, altitude=height.level if height else None)
    return Plane(piece, model, side, seat_of(umpire, side, piece.name), height=height)


def chosen_aircraft(umpire: Umpire, option: str) -> Aircraft:
    return aircraft(umpire, umpire.options.word(option))


def adding(sky: Sky, planes: Iterable[Plane]) -> Sky:
    return replace(sky, planes=(*sky.planes, *planes))
