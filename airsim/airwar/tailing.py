"""Following an enemy: moving straight after him, and copying his card."""

from collections.abc import Iterator, Mapping, Sequence

from airsim.airwar.manoeuvres import card_bar
from airsim.airwar.planes import Card, Plane, skill_roll
from airsim.airwar.sight import is_behind, is_within
from airsim.geometry import Arc
from airsim.referee import Referee

_POSITION = "airwar.sequence.tailing-position"


def tailing_arc(referee: Referee, tailer: Plane) -> Arc:
    rule = referee.rule(_POSITION)
    spread = rule.number("spread") * (2 if rule.is_on("each_side") else 1)
    return Arc(tailer.pose, spread, rule.length("reach"))


def may_tail(referee: Referee, tailer: Plane, quarry: Plane) -> bool:
    """Is the tailer close enough behind the quarry, and pointing at it?"""
    arc = tailing_arc(referee, tailer)
    distance = tailer.pose.point.distance_to(quarry.pose.point)
    fault = ""
    if tailer.is_stalled:
        fault = "{tailer} is stalled, and can follow nobody."
    elif distance > arc.reach:
        fault = "{quarry} is {distance:inch} away, too far to tail."
    elif not is_within(arc, quarry):
        fault = "{quarry} is outside {tailer}'s tailing wedge."
    elif not is_behind(tailer, quarry):
        fault = "{tailer} is not behind the line of {quarry}'s wings."
    referee.rule(_POSITION).says(
        fault or "{tailer} may tail {quarry}.", tailer=tailer, quarry=quarry, distance=distance
    )
    return not fault


def order_with_tailers(
    referee: Referee, order: Sequence[str], tails: Mapping[str, str]
) -> tuple[str, ...]:
    """The order of movement by name, given whom each tailer follows.

    A quarry that is not in the order is stalled, and so has moved already.
    """
    rule = referee.rule("airwar.sequence.tailing-order")
    tails = unringed(referee, order, tails)

    def chain(name: str) -> Iterator[str]:
        yield name
        for tailer in order:
            if tails.get(tailer) == name:
                rule.says("{tailer} moves straight after {name}.", tailer=tailer, name=name)
                yield from chain(tailer)

    behind_stalls = [name for name in order if name in tails and tails[name] not in order]
    for name in behind_stalls:
        rule.says("{name} moves as soon as {quarry} has drifted.", name=name, quarry=tails[name])
    leaders = [*behind_stalls, *(name for name in order if name not in tails)]
    return tuple(name for leader in leaders for name in chain(leader))


def unringed(referee: Referee, order: Sequence[str], tails: Mapping[str, str]) -> dict[str, str]:
    """The tails that stand, once each ring has been broken."""
    standing = dict(tails)
    for name in order:
        ahead = standing.get(name)
        for _ in order:
            if ahead is not None and ahead != name:
                ahead = standing.get(ahead)
        if ahead == name:
            del standing[name]
            referee.rule("airwar.sequence.tailing-order").says(
                "The tails make a ring. {name} was due first, and so loses his.", name=name
            )
    return standing


def may_copy(referee: Referee, tailer: Plane, own: Card, theirs: Card) -> bool:
    """Is there anything to gain by trying, and could the tailer fly it?"""
    differs = own is not theirs and (own.is_manoeuvre or theirs.is_manoeuvre)
    return differs and not (theirs.is_manoeuvre and card_bar(referee, tailer, theirs))


def copy_card(referee: Referee, tailer: Plane, own: Card, theirs: Card) -> Card:
    """Roll to copy the quarry's card, and give the card that the tailer ends up with."""
    if theirs.is_manoeuvre and (bar := card_bar(referee, tailer, theirs)):
        raise bar
    rule = referee.rule("airwar.sequence.tailing-copy")
    if not skill_roll(referee, rule, tailer, rule.count("needs"), "copy the card"):
        return own
    if not theirs.is_manoeuvre:
        rule.says("There was no manoeuvre to copy, so {tailer} flies as usual.", tailer=tailer)
        return Card.NONE
    referee.rule("airwar.sequence.tailing-copy-still-tests").says(
        "{tailer} takes up the {card}, and has still to roll for it.", tailer=tailer, card=theirs
    )
    return theirs
