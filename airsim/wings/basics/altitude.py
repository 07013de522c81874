"""Levels, climb counters and collisions."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft, note_guesses
from airsim.wings.basics.manoeuvres import DIVES, Card
from airsim.wings.basics.plan_restrictions import LEVEL_STALLS
from airsim.wings.setup.pieces import Piece


@dataclass(frozen=True, order=True)
class Height:
    """A plane's level, and the climb counters that it holds towards the next."""

    level: int
    counters: int = 0

    @property
    def is_on_ground(self) -> bool:
        return self.level < 1

    def __str__(self) -> str:
        return f"level {self.level}" + (f" + {self.counters}" if self.counters else "")


def climb_rate(referee: Referee, model: Aircraft, *, is_laden: bool = False) -> int:
    """How many counters make a level."""
    flat = referee.rule("wings.basics.flat-climb")
    if referee.edition.rule("wings.basics.flat-climb").figure("in_play").value:
        rate = flat.count("rate")
        flat.says("Every type climbs a level for {rate:counter}.", rate=rate)
    else:
        rate = model.climb
        note_guesses(referee, model, "climb", "ceiling")
    return rate + referee.rule("wings.basics.climb").count("laden") if is_laden else rate


def height_after(
    referee: Referee,
    model: Aircraft,
    height: Height,
    flown: Sequence[Card],
    *,
    is_laden: bool = False,
) -> Height:
    """The height after the last card `flown`. Give the two before it too, even from last turn."""
    before_last, last, card = (None, None, None, *flown)[-3:]
    if card in DIVES:
        return dive(referee, height)
    if card is Card.STRAIGHT and last in DIVES and before_last in LEVEL_STALLS:
        referee.rule("wings.basics.overdive").says("The overdive's straight loses another level.")
        return dive(referee, height)
    if card is Card.IMMELMANN and last in LEVEL_STALLS:
        return split_s(referee, height, climb_rate(referee, model, is_laden=is_laden))
    if card in (Card.CLIMB, Card.IMMELMANN):
        return climb(referee, height, climb_rate(referee, model, is_laden=is_laden), model.ceiling)
    return height


def heights_after(
    referee: Referee, model: Aircraft, height: Height, flown: Sequence[Card], plan: Sequence[Card]
) -> list[Height]:
    """The height after each card of a plan that follows the cards already `flown`."""
    heights = [height]
    for count in range(1, len(plan) + 1):
        heights.append(height_after(referee, model, heights[-1], (*flown, *plan[:count])))
    return heights[1:]


def climb(referee: Referee, height: Height, rate: int, ceiling: int) -> Height:
    if height.level >= ceiling:
        referee.rule("wings.basics.ceiling").says("At its ceiling, the plane gains nothing.")
        return height
    counters = height.counters + 1
    after = Height(height.level + 1) if counters >= rate else replace(height, counters=counters)
    referee.rule("wings.basics.climb").says(
        "That is counter {n} of {rate}: the plane is at {after}.",
        n=counters,
        rate=rate,
        after=after,
    )
    return after


def dive(referee: Referee, height: Height) -> Height:
    after = Height(max(0, height.level - 1))
    referee.rule("wings.basics.dive").says("The plane dives to {after}.", after=after)
    return after


def split_s(referee: Referee, height: Height, rate: int) -> Height:
    if height.counters:
        after = replace(height, counters=height.counters - 1)
    else:
        kept = rate - referee.rule("wings.basics.split-s").count("short_of_level")
        after = Height(height.level - 1, max(0, kept)) if height.level > 1 else Height(0)
    referee.rule("wings.basics.split-s").says("The Split-S ends at {after}.", after=after)
    return after


def has_crashed(referee: Referee, height: Height) -> bool:
    if height.is_on_ground:
        referee.rule("wings.basics.crash").says("The plane has flown into the ground.")
    return height.is_on_ground


def collision(
    referee: Referee,
    one: Piece,
    other: Piece,
    heights: tuple[Height, Height] = (Height(1), Height(1)),
) -> tuple[str, ...]:
    """The deck of each card that both planes draw: none if they miss."""
    if not (one.base.contains(other.peg) or other.base.contains(one.peg)):
        return ()
    rule = referee.rule("wings.basics.collision")
    mine, theirs = heights
    if mine.level != theirs.level or bool(mine.counters) != bool(theirs.counters):
        rule.says("{one} and {other} pass at different heights.", one=one, other=other)
        return ()
    deck, cards = rule.word("deck"), rule.count("cards")
    rule.says(
        "{one} and {other} collide: each draws {cards:card} from damage deck {deck}.",
        one=one,
        other=other,
        cards=cards,
        deck=deck,
    )
    return (deck,) * cards
