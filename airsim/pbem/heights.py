"""What each card does to a plane's height, and when two planes meet."""

from collections.abc import Sequence

from airsim.referee import Referee
from airsim.wings.basics import altitude
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.manoeuvres import DIVES, Card
from airsim.wings.basics.plan_restrictions import LEVEL_STALLS
from airsim.wings.setup.pieces import Piece


def descent(flown: Sequence[Card]) -> str | None:
    """The rule by which the last card flown loses height, if it does."""
    before_last, last, card = (None, None, None, *flown)[-3:]
    if card in DIVES:
        return "pbem.manoeuvres.dive"
    if card is Card.STRAIGHT and last in DIVES and before_last in LEVEL_STALLS:
        return "pbem.manoeuvres.overdive"
    if card is Card.IMMELMANN and last in LEVEL_STALLS:
        return "pbem.manoeuvres.split-s"
    return None


def height_after(
    referee: Referee,
    model: Aircraft,
    height: Height,
    flown: Sequence[Card],
    earlier: Height | None = None,
) -> Height:
    """The height after the last card `flown`. Give the two before it too, even from last turn.

    `earlier` is the height one card back, to which a loop returns.
    """
    last, card = (None, None, *flown)[-2:]
    if rule_id := descent(flown):
        return sunk(referee, rule_id, height, f"The {card}")
    if card not in (Card.CLIMB, Card.IMMELMANN):
        return height
    rate = altitude.climb_rate(referee, model)
    if card is last is Card.IMMELMANN:
        level, counters = divmod(height.level * rate + height.counters - 1, rate)
        after = earlier or (Height(level, counters) if level > 0 else Height(0))
        referee.rule("pbem.manoeuvres.loop").says("The loop ends at {after}.", after=after)
        return after
    if card is Card.IMMELMANN:
        referee.rule("pbem.manoeuvres.immelmann").says("The Immelmann counts as a climb.")
    return altitude.climb(referee, height, rate, model.ceiling)


def heights_along(
    referee: Referee,
    model: Aircraft,
    height: Height,
    cards: Sequence[Card],
    flown: Sequence[Card] = (),
) -> list[Height]:
    """The height at the start, and then after each card."""
    heights = [height]
    for place in range(len(cards)):
        earlier = heights[-2] if place else None
        so_far = (*flown, *cards[: place + 1])
        heights.append(height_after(referee, model, heights[-1], so_far, earlier))
    return heights


def sunk(referee: Referee, rule_id: str, height: Height, cause: str) -> Height:
    """Lower by a rule's levels. Every way down leaves a plane its counters."""
    rule = referee.rule(rule_id)
    level = height.level - rule.count("levels")
    after = Height(level, height.counters) if level > 0 else Height(0)
    rule.says("{cause} takes it down to {after}.", cause=cause, after=after)
    return after


def heights_in_smoke(
    referee: Referee, model: Aircraft, height: Height, *, is_climbing: bool = False
) -> list[Height]:
    """The height as smoke starts, and after each turn of it, with one climb a turn or none."""
    heights = [height]
    for _ in range(referee.rule("wings.basics.smoke").count("counters")):
        if heights[-1].is_on_ground:
            break
        lower = sunk(referee, "pbem.damage.smoke-descent", heights[-1], "The smoke")
        flown = [Card.CLIMB] if is_climbing and not lower.is_on_ground else []
        heights.append(height_after(referee, model, lower, flown))
    return heights


def collision(
    referee: Referee, one: Piece, other: Piece, heights: tuple[Height, Height]
) -> tuple[str, ...]:
    """The deck of each card that both planes draw: none if they miss."""
    if not altitude.collision(referee.aside(), one, other):
        return ()
    rule = referee.rule("pbem.collisions.conditions")
    if not altitude.collision(referee.aside(), one, other, heights):
        is_level = heights[0].level == heights[1].level
        why = "only one has climb counters" if is_level else "they are on different levels"
        rule.says("{one} and {other} miss: {why}.", one=one, other=other, why=why)
        return ()
    rule.says("{one} and {other} collide.", one=one, other=other)
    damage = referee.rule("pbem.collisions.damage")
    deck, cards = damage.word("deck"), damage.count("cards")
    damage.says("Each draws {cards:card} from damage deck {deck}.", cards=cards, deck=deck)
    return (deck,) * cards
