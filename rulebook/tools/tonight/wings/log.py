"""A game after the umpire's events, which he may have corrected or left incomplete."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

from airsim import BadInput
from airsim.game.events import Event
from airsim.referee import Ruling
from airsim.wings.game.events import BURN, HIT, PHASE, TURN
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.state import Sky
from airsim.wings.game.units import Plane, Presence
from airsim.wings.mechanisms.aeg.game import HOLDS, TANK
from airsim.wings.mechanisms.aeg.parts import sheet_of
from airsim.wings.scoring import Ending

# Says who shot down a plane that its cards have destroyed. It changes nothing in the game.
CREDIT, DOWN = "credit", "down"


@dataclass
class FollowedGame:
    """`credits` has the victor, or nothing, for each plane whose loss has been put down to one.

    `deeds` are what a story would tell, by turn. `before` and `why` are the last event's.
    """

    game: TableGame
    before: Sky
    why: list[Ruling] = field(default_factory=list)
    misfits: dict[int, str] = field(default_factory=dict)
    credits: dict[str, str] = field(default_factory=dict)
    deeds: list[tuple[int, Event]] = field(default_factory=list)

    def add(self, event: Event) -> None:
        """Raises `BadInput`, with nothing changed, if it cannot have happened."""
        sky = self.game.sky
        why: list[Ruling] = []
        if event.verb != CREDIT:
            self.game = _settled(self.game, event).aside().after(event)
            why = self.game.umpire.why
        elif not any(plane.name == event.who and is_down(plane) for plane in sky.planes):
            raise BadInput(f"{event.who} has not been shot down.")
        if event.verb in (CREDIT, DOWN):
            self.credits[event.who] = event.detail("by")
        self.before, self.why = sky, why
        if event.verb not in (HIT, BURN, DOWN, CREDIT):
            self.deeds.append((sky.turn, event))
        for was, now in zip(sky.planes, self.game.sky.planes, strict=True):
            if is_down(now) and not is_down(was):
                self.deeds.append((sky.turn, Event(DOWN, now.name)))

    @property
    def unclaimed(self) -> list[str]:
        return [p.name for p in self.game.sky.planes if is_down(p) and p.name not in self.credits]

    def why_not(self, event: Event) -> str:
        return _settled(self.game, event).why_not(event)


@lru_cache(maxsize=4)
def followed(start: TableGame, events: tuple[str, ...]) -> FollowedGame:
    log = FollowedGame(start, start.sky)
    for place, text in enumerate(events):
        try:
            log.add(Event.from_text(text))
        except BadInput as error:
            log.misfits[place] = str(error)
    return log


def is_down(plane: Plane) -> bool:
    return plane.condition.is_down or plane.ending is Ending.DESTROYED


def is_flying(plane: Plane) -> bool:
    return plane.status is not Presence.GONE and not is_down(plane)


def owing_for_tanks(sky: Sky) -> list[Plane]:
    return [p for p in sky.flying if (sheet := sheet_of(p)) and sheet.owes_tank_card]


def _settled(game: TableGame, event: Event) -> TableGame:
    """A card that is owed, and was never logged before the game went on, did no harm."""
    is_later = event in (PHASE, TURN)
    for plane in owing_for_tanks(game.sky):
        if is_later or (event.verb != TANK and event.who == plane.name):
            game = game.aside().after(Event(TANK, plane.name, HOLDS))
    while is_later and game.sky.owed:
        game = game.aside().after(Event(BURN, game.sky.owed[0].piece, "0"))
    return game
