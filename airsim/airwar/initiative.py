"""Who moves before whom."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from airsim.airwar.planes import Plane
from airsim.chance import RollOff
from airsim.referee import Referee

_TIE_BREAKS = ("it is slower", "it is less agile", "it has more damage")


def roll_initiative(referee: Referee, plane: Plane) -> int:
    rule = referee.rule("airwar.sequence.initiative-roll")
    face = rule.roll(6, f"{plane}'s initiative")
    rule.says("{plane} rolls {face} for initiative.", plane=plane, face=face)
    return initiative_number(referee, plane, face)


def initiative_number(referee: Referee, plane: Plane, face: int) -> int:
    """A plane's initiative when it rolls that face, less any penalty for its speed."""
    rule = referee.rule("airwar.sequence.initiative-speed-penalty")
    if rule.count("slow") <= plane.speed <= rule.count("fast"):
        return face
    number = face - rule.count("penalty")
    rule.says("Speed {speed} drops {plane} to {n}.", speed=plane.speed, plane=plane, n=number)
    return number


def order_of_movement(referee: Referee, planes: Sequence[Plane]) -> tuple[Plane, ...]:
    """Roll for each plane, and put them in order with the first to move first."""
    return in_initiative_order(
        referee, planes, [roll_initiative(referee, plane) for plane in planes]
    )


def in_initiative_order(
    referee: Referee, planes: Sequence[Plane], numbers: Sequence[int]
) -> tuple[Plane, ...]:
    """The planes with the first to move first, given a number for each. Ties are broken."""
    ranks = {
        plane.name: (number, plane.speed, plane.ratings.agility.rung, -plane.damage)
        for plane, number in zip(planes, numbers, strict=True)
    }

    def rank(plane: Plane) -> tuple[int, ...]:
        return ranks[plane.name]

    order: list[Plane] = []
    for _, group in groupby(sorted(planes, key=rank), rank):
        level = list(group)
        purposes = tuple(f"{plane}'s roll-off" for plane in level)
        places = referee.settle(RollOff(6, purposes)) if len(level) > 1 else (0,)
        order += (level[place] for place in places)
    for first, second in pairwise(order):
        _explain_tie(referee, first, second, rank(first), rank(second))
    if order:
        referee.rule("airwar.sequence.initiative-order").says(
            "By initiative, the order is {order:then}.", order=order
        )
    return tuple(order)


def _explain_tie(
    referee: Referee, first: Plane, second: Plane, ours: Sequence[int], theirs: Sequence[int]
) -> None:
    if ours[0] == theirs[0]:
        tests = zip(_TIE_BREAKS, ours[1:], theirs[1:], strict=True)
        referee.rule("airwar.sequence.initiative-ties").says(
            "{first} ties with {second}, and goes first because {reason}.",
            first=first,
            second=second,
            reason=next((why for why, a, b in tests if a != b), "it rolled lower in the roll-off"),
        )
