"""The rosters of a game on a real table, kept by tapping."""

from collections.abc import Iterable

from airsim import Referee, words
from airsim.airwar import firing, roster
from airsim.airwar.aircraft import Side
from airsim.airwar.damage import Extra
from airsim.airwar.planes import LETTERS, Plane
from airsim.airwar.table import kills
from rulebook.kit.controls import Choice, Control
from rulebook.kit.demo import Demo
from rulebook.kit.result import Result
from rulebook.kit.taps import Button, Buttons, Moves
from rulebook.pictures.airwar.rosters import roster_table, summary

_MOST_HITS = 6
_DIVE_ROOM = 5
ROSTER_CONTROLS: dict[str, Control] = {
    "side": Choice({side: side.flies for side in Side}, label="Type"),
    "number": Choice(dict(enumerate(LETTERS, start=1)), label="Machine"),
    "page": Choice({"speed": "Speed", "damage": "Damage", "other": "Stall or exit"}, label="Mark"),
    "entries": Moves(most=1000),
}


def roster_sheet(
    referee: Referee, side: Side, number: int, page: str, entries: Iterable[str]
) -> Result:
    """The rosters after every entry, with buttons to mark one plane."""
    sheet, key = roster.read_roster(referee, entries), roster.key_of(side, number)
    shown = roster.in_play(referee, sheet, key)
    downed = {str(each): kills(shown, each) for each in Side}
    return Result(
        *_buttons(referee, key, sheet.planes[key], page),
        roster_table(shown),
        ruling=f"Turn {sheet.turn}. {summary(sheet.planes[key])}",
        facts={"turn": sheet.turn, "kills": downed, "planes": list(map(summary, shown))},
    )


def sharing_tonight(own: Demo) -> Demo:
    """The rosters, which show tonight's dogfight unless they hold a game of their own."""
    from rulebook.tools.tonight.shared_log import giving_way  # No other chapter loads it.

    return giving_way(own, "airwar.dogfight", has_log=True, has_score=False)


def _buttons(referee: Referee, key: str, plane: Plane, page: str) -> list[Buttons]:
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
