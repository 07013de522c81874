"""Rosters as tables, and the buttons that mark them up."""

from collections.abc import Iterable, Sequence

from airsim import Referee, words
from airsim.airwar import firing, roster
from airsim.airwar.damage import Extra
from airsim.airwar.planes import Plane
from rulebook.kit.result import Rows
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.airwar.sky import name_of

_MOST_HITS = 6
_DIVE_ROOM = 5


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


def roster_buttons(referee: Referee, key: str, plane: Plane, page: str) -> list[Buttons]:
    """One page of entries for a plane: `speed`, `damage` or `other`."""
    gone = "" if plane.is_flying else f"{plane} is out of the game."

    def button(label: object, entry: str, barred: str = "") -> Button:
        return Button(str(label), f"{key} {entry}", gone or barred)

    def numbers(title: str, entry: str, values: Iterable[int]) -> Buttons:
        return Buttons(title, *(button(value, f"{entry} {value}") for value in values))

    if page == "speed":
        fastest = max(plane.speed, plane.ratings.max_speed + _DIVE_ROOM)
        rows = [numbers("Its new speed", "speed", range(fastest + 1))]
    elif page == "damage":
        plain = (extra for extra in Extra if extra not in (Extra.NOTHING, *roster.NEEDS_A_D6))
        rows = [
            numbers("DP lost", "damage", range(1, _MOST_HITS + 1)),
            Buttons("Extra damage", *(button(e.capitalize(), words.key(e)) for e in plain)),
            *(
                numbers(f"{e.capitalize()}: its D6", words.key(e), range(1, 7))
                for e in roster.NEEDS_A_D6
            ),
        ]
    else:
        flying = "" if plane.is_stalled else f"{plane} is not stalled."
        rows = [
            Buttons(
                "From a stall",
                button("Recovers", "recover", flying),
                button("Crashes", "crash", flying),
            ),
            Buttons("Leaves by", button("Its own edge", "home"), button("Another edge", "leave")),
        ]
    fire = Button("It fires", f"{key} fire", str(firing.gun_bar(referee.aside(), plane) or ""))
    return [*rows, Buttons("", fire, Button("Next turn", roster.NEXT_TURN, is_main=True))]
