"""A pilot with no plan. He flies at random, but stays on the table and fires when he can."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from airsim.airwar.game import airmanship, moving, prep, shooting
from airsim.airwar.game.moving import Pivots
from airsim.airwar.game.state import Umpire, View
from airsim.airwar.movement import pivot_limit
from airsim.airwar.planes import Card, Plane
from airsim.game.choices import OneOf, Prompt

T = TypeVar("T")

_ANGLES = 4


def cadet(umpire: Umpire, view: View, prompt: Prompt) -> str:
    plane, table, choices = view.flyer(prompt.about).plane, view.table, prompt.choices
    if isinstance(choices, Pivots):
        return _pivots(umpire, view, plane, choices)
    assert isinstance(choices, OneOf)
    offered = choices.open

    def room_with(card: str, side: int = 0) -> float:
        return airmanship.room_with(umpire, table, plane, Card(card), side)

    match prompt.topic:
        case prep.THROTTLE:
            speeds = [n for n in offered if int(n) >= plane.ratings.min_speed] or offered[-1:]
            return _any_safe(
                umpire, speeds, lambda n: airmanship.room_now(umpire, table, plane, int(n))
            )
        case prep.CARD:
            # Half the time he has enough to do without a card.
            is_busy = umpire.pick((True, False), "whether to lay a card")
            return _any_safe(umpire, offered[:1] if is_busy else offered, room_with)
        case moving.COPY:
            theirs = view.flyer(view.flyer(plane.name).quarry).card or Card.NONE
            return moving.YES if room_with(theirs) >= airmanship.SAFE else moving.NO
        case moving.SLIDE:
            card = view.flyer(plane.name).card or Card.NONE
            return _any_safe(umpire, offered, lambda side: room_with(card, moving.SIDES[side]))
        case moving.DIVE:
            return offered[0]
        case shooting.TARGET:
            targets = [one for one in offered if one != shooting.HOLD]
            return umpire.pick(targets or offered, "a target")
    return choices.at_random(umpire)


def _pivots(umpire: Umpire, view: View, plane: Plane, choices: Pivots) -> str:
    angles = list(airmanship.spread(choices.left, choices.right, _ANGLES))
    limit = pivot_limit(umpire, plane.ratings.agility)
    pairs = [(first, second) for first in angles for second in angles]
    pair = _any_safe(umpire, pairs, lambda p: airmanship.room_after(view.table, plane, limit, *p))
    return choices.text_of([str(angle) for angle in pair])


def _any_safe(umpire: Umpire, options: Sequence[T], room: Callable[[T], float]) -> T:
    """Any option that leaves room to turn or, with none, the least bad."""
    rooms = [room(option) for option in options]
    enough = min(airmanship.SAFE, max(rooms))
    return umpire.pick([o for o, r in zip(options, rooms, strict=True) if r >= enough], "a choice")
