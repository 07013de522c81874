"""What every tracker and scorer is made of: a kept list of events, and buttons that add to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from airsim import Edition, Referee
from airsim.game.events import Event
from airsim.wings.game.events import PHASE, TURN
from airsim.wings.game.real_table import TableGame
from rulebook.kit.taps import Button, Buttons, Moves

# Given the other inputs, turns the moves of format 1 into events.
Upgrade = Callable[[Referee, Mapping[str, str], Sequence[str]], Sequence[Event | str]]


@dataclass(frozen=True, kw_only=True)
class Events(Moves):
    """Format 1 had other words, kept under the `former` name."""

    upgrade: Upgrade
    former: str = "moves"
    most: int = 1500

    def upgraded(self, name: str, given: Mapping[str, str], edition: Edition) -> Mapping[str, str]:
        if self.former not in given:
            return given
        others = {key: text for key, text in given.items() if key != self.former}
        events = self.upgrade(Referee(edition), others, self.read(given[self.former], edition))
        return {name: ";".join(map(str, events)), **others}


def event_button(
    game: TableGame, label: str, event: Event, barred: str = "", *, is_main: bool = False
) -> Button:
    """Barred, with the reason, if the event cannot happen next."""
    barred = barred or game.why_not(event)
    return Button(label, str(event), barred, is_main and not barred)


def clock_buttons(game: TableGame, heading: str = "") -> Buttons:
    phase = event_button(game, "Next phase", PHASE)
    return Buttons(heading, phase, event_button(game, "New turn", TURN, is_main=True))


def clock(game: TableGame) -> str:
    sky = game.sky
    return f"Turn {sky.turn}, phase {sky.phase}" if sky.phase else f"Turn {sky.turn}"
