"""Archie, when there are balloons in the sky."""

from collections.abc import Sequence

from airsim.geometry import TOUCHING, Point, Segment
from airsim.referee import Referee
from airsim.wings.basics.archie import Archie, place_marker
from airsim.wings.setup.pieces import Piece


def fire_past(
    referee: Referee,
    archie: Archie,
    marker: Point,
    balloons: Sequence[Piece],
    level: int | None = None,
    *,
    clouds: Sequence[Piece] = (),
) -> Archie:
    """`place_marker`, minding the balloons."""
    rule = referee.rule("wings.balloons.archie-placement")
    radius = referee.rule("wings.basics.archie-burst").length("marker") / 2
    for balloon in balloons:
        if balloon.side is archie.gun.side and balloon.base.distance_to(marker) <= radius:
            raise rule.forbids("The marker would lie on the gunners' own balloon.")
        if balloon.base.is_crossed_by(Segment(archie.gun.peg, marker)):
            raise rule.forbids("The line from the gun crosses a balloon.")
    return place_marker(referee, archie, marker, level, clouds=clouds)


def splinters(referee: Referee, marker: Point, balloon: Piece) -> tuple[str, ...]:
    """The deck of each card that a shell bursting here deals to the balloon."""
    rule = referee.rule("wings.balloons.archie-splash")
    gap = balloon.base.distance_to(marker)
    if gap > rule.length("reach") + TOUCHING:
        rule.says("The shell bursts {gap:cm} from the balloon, which is unharmed.", gap=gap)
        return ()
    deck, cards = rule.word("deck"), rule.count("cards")
    rule.says(
        "The shell bursts {gap:cm} from the balloon, which draws {n:card} from damage deck {deck}.",
        gap=gap,
        n=cards,
        deck=deck,
    )
    return (deck,) * cards
