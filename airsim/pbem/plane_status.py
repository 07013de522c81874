"""All that a player must know in order to write one plane's order, and that as a line of text.

His report ends with the line, and the order builder reads it, so it and the checker cannot differ.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from airsim import words
from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.pbem.airmen import Ability
from airsim.pbem.heights import heights_along, sunk
from airsim.pbem.plan_restrictions import Limits
from airsim.pbem.plots import Plot, cards_of, flying_abilities, plot_text
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft, aircraft
from airsim.wings.basics.altitude import Height, climb_rate
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import Plan
from airsim.wings.basics.planning import plan_length, still_binding

_WAYS_DOWN = tuple(f"pbem.manoeuvres.{way}" for way in ("dive", "overdive", "split-s"))
_LINE = re.compile(
    r"turn (\d{1,3}) ?\| ?([^|]+?) ?\| ?([^|]+?) ?\| ?deck (\w+) ?\| ?"
    r"level ([1-9]\d?)(?: ?\+ ?(\d\d?))?(.*)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class PlaneStatus:
    """All that a player must know in order to write one plane's order.

    `from_text` reads it from a report's last line. `limits` are what its plots must keep to,
    `heights` are where a plot takes it, and `order` writes the line to send.
    """

    turn: int
    pilot: str
    model: Aircraft
    height: Height
    flown: Plan = ()
    duties: tuple[Duty, ...] = ()
    abilities: tuple[Ability, ...] = ()
    reloading: int = 0
    is_smoking: bool = False

    @classmethod
    def from_text(cls, referee: Referee, text: str) -> PlaneStatus:
        if not (
            found := _LINE.search(" ".join(words.straightened(text).replace(">", " ").split()))
        ):
            raise BadInput("Paste the whole line from your report that starts “Turn” and has bars.")
        turn, pilot, plane, deck, level, counters, rest = found.groups()
        model = replace(aircraft(referee, plane), deck=manoeuvre_deck(referee, deck).letter)
        slip = cls(int(turn), pilot, model, Height(int(level), int(counters or 0)))
        for part in filter(None, (part.strip(" .") for part in rest.split("|"))):
            slip = slip._with(part)
        return slip

    def _with(self, part: str) -> PlaneStatus:
        match part.lower().replace(",", " ").split():
            case ["after", *cards]:
                return replace(self, flown=tuple(map(Card.from_name, cards)))
            case ["reloading", cards] if re.fullmatch("[0-9]", cards):
                return replace(self, reloading=int(cards))
            case ["smoking"]:
                return replace(self, is_smoking=True)
        if (name := find("limit", part, (*Duty, *Ability))) in tuple(Duty):
            return replace(self, duties=(*self.duties, Duty(name)))
        return replace(self, abilities=(*self.abilities, Ability(name)))

    def __str__(self) -> str:
        parts = (
            *(f"Turn {self.turn}", self.pilot, self.model, f"deck {self.model.deck}", self.height),
            self.flown and f"after {', '.join(still_binding(self.flown))}",
            *self.duties,
            *flying_abilities(self.abilities),
            self.reloading and f"reloading {self.reloading}",
            self.is_smoking and "smoking",
        )
        return " | ".join(str(part) for part in parts if part)

    def start(self, referee: Referee) -> Height:
        """The height from which the first card is flown."""
        if not self.is_smoking:
            return self.height
        return sunk(referee, "pbem.damage.smoke-descent", self.height, "The smoke")

    def limits(self, referee: Referee) -> Limits:
        flown, abilities = still_binding(self.flown), flying_abilities(self.abilities)
        limits = Limits(self.model.deck, flown, self.duties, True, abilities, self.reloading)
        height, length = self.start(referee.aside()), plan_length(referee)
        drops = tuple((way, referee.rule(way).count("levels")) for way in _WAYS_DOWN)
        # Planes that are well clear of the ground share their legal plans.
        if height.level > (length + 1) * max(levels for _, levels in drops):
            return limits
        to_next = min(climb_rate(referee, self.model) - height.counters, length)
        limits = replace(limits, to_next_level=to_next, drops=drops, counters=height.counters)
        return replace(limits, spare_levels=max(0, height.level - 1))

    def heights(self, referee: Referee, plot: Plot) -> list[Height]:
        """At the start, and after each card."""
        return heights_along(referee, self.model, self.start(referee), cards_of(plot), self.flown)

    def order(self, referee: Referee, plot: Plot, *remarks: str) -> str:
        """The line to send."""
        referee.rule("pbem.orders.format").says("The order names the turn, pilot, plane and deck.")
        head = f"Turn {self.turn}, {self.pilot}, {self.model}, {self.model.deck} Deck"
        said = "; ".join(filter(None, remarks))
        return f"{head}, {plot_text(plot).replace('-', ' ')}{f' ({said})' if said else ''}"
