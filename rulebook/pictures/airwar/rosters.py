"""Rosters as tables."""

from collections.abc import Iterable, Sequence

from airsim import words
from airsim.airwar.planes import Plane
from rulebook.kit.result import Rows
from rulebook.pictures.airwar.sky import name_of


def ratings_table(planes: Sequence[Plane], headings: Sequence[str] = ()) -> Rows:
    """A column for each plane."""
    rows: dict[str, Sequence[object]] = {
        "Safe speed": [f"{p.ratings.min_speed} to {p.ratings.max_speed}" for p in planes],
        "Manoeuvre": [p.ratings.agility for p in planes],
        "Power": [p.ratings.power for p in planes],
        "DP left": [p.ratings.dp - p.damage for p in planes],
        "Guns": [p.ratings.guns for p in planes],
    }
    names = headings or [name_of(plane) for plane in planes]
    return Rows("", ("", *names), ((name, *cells) for name, cells in rows.items()))


def troubles(plane: Plane) -> list[str]:
    """All that is wrong with it, beyond its ratings."""
    if not plane.is_flying:
        return [plane.fate]
    leak = f"fuel for {plane.fuel} more after this turn" if plane.fuel else "last turn of fuel"
    found = {
        "stalled": plane.is_stalled,
        f"{plane.excess} over Max": plane.excess,
        "crippled": plane.is_crippled,
        "wounded": plane.wounds,
        "dry tanks" if plane.is_dry else leak: plane.fuel is not None,
    }
    return [trouble for trouble, is_so in found.items() if is_so]


def summary(plane: Plane) -> str:
    if not plane.is_flying:
        return f"{name_of(plane)}: {plane.fate}."
    state = (f"speed {plane.speed}", f"{plane.ratings.dp - plane.damage} DP left", *troubles(plane))
    return f"{name_of(plane)}: {', '.join(state)}."


def roster_table(planes: Iterable[Plane]) -> Rows:
    def row(plane: Plane) -> tuple[str, ...]:
        name = name_of(plane).replace(" ", "\N{NO-BREAK SPACE}")
        if not plane.is_flying:
            return name, "", "", plane.fate
        ratings = plane.ratings
        notes = (
            f"Max {ratings.max_speed}",
            f"{ratings.agility} Manoeuvre",
            f"{ratings.power} Power",
            words.amount(ratings.guns, "gun"),
            f"{plane.ammunition} ammo",
            *troubles(plane),
        )
        return name, str(plane.speed), str(ratings.dp - plane.damage), ", ".join(notes)

    return Rows("The rosters", ("Plane", "Speed", "DP", "State"), map(row, planes))
