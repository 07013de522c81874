"""The events of the boxed game. A mechanism adds its own verbs in `apply`."""

from typing import NamedTuple

from airsim.frozen import replace
from airsim.game.events import Event
from airsim.wings.basics.condition import Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.scoring import Ending

# The next card is shown; the turn ends.
PHASE, TURN = Event("phase"), Event("turn")
HIT, BURN, JAM, ADJUST = "hit", "burn", "jam", "adjust"
# For an umpire who does not log every card: the man in the back seat is dead.
KILLED = "observer-killed"
EXITS = {"down": Ending.DESTROYED, "home": Ending.HOME_EDGE, "away": Ending.OTHER_EDGE}
# How a card came: from an aimed shot, or from a balloon that blew up.
AIMED, BLAST = "aimed", "blast"


class Offer(NamedTuple):
    """An event that a scorer has a button for, in the row of that `heading`."""

    heading: str
    label: str
    event: Event


def record(umpire: Umpire, sky: Sky, event: Event) -> Sky:
    """The game after an event, which is added to its list. Raises `BadInput` if it cannot be."""
    return umpire.rules.apply(umpire, sky, event).noting(event)


def card_event(verb: str, who: str, hit: Hit, *how: str) -> Event:
    marks = (AIMED if hit.is_aimed else "", f"deck {hit.card.deck}" if hit.card.deck else "")
    return Event(verb, who, str(hit.card), (*filter(None, marks), *how))


def hit_in(event: Event) -> Hit:
    card = replace(DamageCard.from_name(event.what.casefold()), deck=event.detail("deck"))
    return Hit(card, AIMED in event.how)
