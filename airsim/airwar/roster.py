"""The rosters for a game on a real table, kept as a list of what has happened.

These entries are stored on readers' devices, so their words must never change. Each but `turn`
starts with a plane, from `camel-1` to `dr1-4`:

    turn | PLANE speed N | PLANE fire | PLANE damage N | PLANE recover | PLANE crash
    PLANE home | PLANE leave | PLANE nothing | PLANE fuel-leak D6 | PLANE gun | PLANE bomb-release
    PLANE engine-speed | PLANE engine-power D6 | PLANE struts | PLANE pilot
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from airsim import words
from airsim.airwar import damage, firing, stalls, table
from airsim.airwar.aircraft import Side
from airsim.airwar.damage import Extra, ExtraDamage
from airsim.airwar.planes import LETTERS, Plane, plane
from airsim.airwar.stalls import Recovery
from airsim.airwar.turns import new_turn
from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.referee import Referee

NEXT_TURN = "turn"
NEEDS_A_D6 = (Extra.FUEL_LEAK, Extra.ENGINE_POWER)
_EXTRAS = {words.key(extra): extra for extra in Extra}
_NUMBERS = {"speed": range(100), "damage": range(1, 100)} | {
    words.key(extra): range(1, 7) for extra in NEEDS_A_D6
}
_EVENTS = ("speed", "fire", "damage", "recover", "crash", "home", "leave", *_EXTRAS)


@dataclass(frozen=True)
class Roster:
    turn: int
    planes: Mapping[str, Plane]


def key_of(side: Side, number: int) -> str:
    return f"{'camel' if side is Side.BRITISH else 'dr1'}-{number}"


def read_roster(referee: Referee, entries: Iterable[str]) -> Roster:
    """The sheets after every entry. The why explains the last one."""
    numbers = range(1, len(LETTERS) + 1)
    planes = {key_of(side, n): plane(referee, side, number=n) for side in Side for n in numbers}
    roster, entries = Roster(1, planes), list(entries)
    for place, entry in enumerate(entries, start=1):
        try:
            roster = _entered(referee if place == len(entries) else referee.aside(), roster, entry)
        except BadInput as error:
            raise BadInput(f"Entry {place}, {words.quoted(entry)}: {error}") from None
    referee.rule("airwar.aeroplanes.roster").says("It is turn {turn}.", turn=roster.turn)
    return roster


def in_play(referee: Referee, roster: Roster, chosen: str) -> list[Plane]:
    """The planes worth showing: the usual forces, the chosen one, and any with a mark."""
    fresh, count = read_roster(referee.aside(), ()), referee.rule(table.FORCES).count("planes")
    usual = [key_of(side, number + 1) for side in Side for number in range(count)]
    return [
        one
        for key, one in roster.planes.items()
        if key in (chosen, *usual) or one != fresh.planes[key]
    ]


def _entered(referee: Referee, roster: Roster, entry: str) -> Roster:
    match entry.lower().split():
        case [word] if word == NEXT_TURN:
            planes = {key: new_turn(referee, one) for key, one in roster.planes.items()}
            return Roster(roster.turn + 1, planes)
        case [name, word, *rest]:
            key, event = find("plane", name, roster.planes), find("entry", word, _EVENTS)
            after = marked(referee, roster.planes[key], event, _number(event, rest))
            return replace(roster, planes={**roster.planes, key: after})
    raise BadInput("Give a plane and what happened to it, such as “camel-1 damage 2”.")


def _number(event: str, typed: list[str]) -> int:
    if event not in _NUMBERS:
        if typed:
            raise BadInput(f"Nothing should follow “{event}”.")
        return 0
    allowed = _NUMBERS[event]
    if " ".join(typed) not in map(str, allowed):
        raise BadInput(f"“{event}” needs a whole number from {allowed[0]} to {allowed[-1]}.")
    return int(typed[0])


def marked(referee: Referee, plane: Plane, event: str, number: int) -> Plane:
    """The plane after one entry, given by its word and any number."""
    # Fire is simultaneous, so a plane that is down may still have a burst to mark.
    if event == "fire":
        return firing.spend_ammunition(referee, plane)
    if not plane.is_flying:
        raise BadInput(f"{plane} is out of the game: {plane.fate}.")
    match event:
        case "speed":
            return stalls.lost_if_dry(referee, stalls.at_speed(referee, plane, number))
        case "damage":
            return damage.lose_dp(referee, plane, number)
        case "recover" | "crash":
            if not plane.is_stalled:
                raise BadInput(f"{plane} is not stalled.")
            result = Recovery.RECOVERS if event == "recover" else Recovery.CRASHES
            return stalls.after_recovery(referee, plane, result)
        case "home" | "leave":
            return table.leave_table(referee, plane, is_homeward=event == "home")
    return damage.apply_extra_damage(referee, plane, ExtraDamage(_EXTRAS[event], number))
