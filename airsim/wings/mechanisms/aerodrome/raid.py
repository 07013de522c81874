"""Aerodrome Raid: the guns that guard it, the damage that it takes, and the score."""

import itertools
import math
from collections.abc import Iterable, Sequence

from airsim.chance import Hand
from airsim.frozen import replace
from airsim.geometry import Point, Pose
from airsim.referee import Referee
from airsim.wings.basics.damage import DamageCard, Special, damage_deck
from airsim.wings.setup.pieces import Piece, PieceKind, card
from airsim.wings.setup.table import Side, Table

_GUNS, _ATTACK = "wings.aerodrome-raid.aa-guns", "wings.aerodrome-raid.attack"
_NO_LIMIT = 10**6
# Room to spare between guns, for a tape measure's sake.
_SLACK = 2


def aa_guns(referee: Referee, spots: Iterable[Point]) -> tuple[Piece, ...]:
    return tuple(
        card(referee, PieceKind.GUN, f"Gun {n}", Pose(*spot, 180), Side.DEFENDER, "AA machine gun")
        for n, spot in enumerate(spots, 1)
    )


def check_guns(referee: Referee, table: Table, guns: Sequence[Piece]) -> None:
    """Raise `Illegal` unless the guns may stand there."""
    rule = referee.rule(_GUNS)
    apart = rule.length("apart")
    for gun in guns:
        if table.edge_crossed(gun.peg):
            raise rule.forbids("{gun} is off the table.", gun=gun)
    for one, other in itertools.combinations(guns, 2):
        if (gap := one.peg.distance_to(other.peg)) <= apart:
            raise rule.forbids(
                "The guns are {gap:cm} apart, and must be more than {apart:cm}.",
                gap=gap,
                apart=apart,
            )
    rule.says("The guns are more than {apart:cm} apart.", apart=apart)


def guns_round(referee: Referee, table: Table, centre: Point) -> tuple[Piece, ...]:
    """The defender's guns, in as tight a ring about a spot as the rule allows."""
    rule = referee.rule(_GUNS)
    count = rule.count("guns")
    radius = (rule.length("apart") + _SLACK) / 2 / math.sin(math.pi / max(count, 2))
    radius = math.ceil(max(radius, referee.rule("wings.basics.card").length("length") + _SLACK))
    bearings = (360 * n / count - 90 for n in range(count))
    guns = aa_guns(referee, (Pose(*centre, bearing).offset(radius) for bearing in bearings))
    check_guns(referee, table, guns)
    return guns


def draw_for_aerodrome(
    referee: Referee,
    deck: str,
    cards: int,
    without: Sequence[DamageCard] = (),
    *,
    out: Sequence[DamageCard] | None = None,
    packs: int = 1,
) -> tuple[DamageCard, ...]:
    """Its cards for a burst or a bomb. An explosion would be redrawn, so it is never drawn.

    It already holds those that the deck is `without`. If others hold cards too, `out` has them all.
    """
    out = without if out is None else [card for card in out if card.deck == deck]
    # Counting these cards in opens a fresh pack if the deck would run out part way.
    size = sum(_defused(damage_deck(referee, deck)).values()) or 1
    left = _defused(damage_deck(referee, deck, out, max(packs, (len(out) + cards) // size + 1)))
    purposes = tuple(f"hit {len(without) + n + 1} on the aerodrome" for n in range(cards))
    names = referee.settle(Hand(left, purposes, _points, (_NO_LIMIT,)))
    drawn = tuple(replace(DamageCard.from_name(name), deck=deck) for name in names)
    if drawn:
        referee.rule(_ATTACK).says(
            "The aerodrome draws {cards} from damage deck {deck}, for {damage:damage}.",
            cards=[f"“{name}”" for name in names],
            deck=deck,
            damage=damage_of(drawn),
        )
    return drawn


def cards_per_run(referee: Referee) -> int:
    return referee.rule(_ATTACK).count("cards")


def bomb_deck(referee: Referee) -> str:
    return referee.rule(_ATTACK).word("deck")


def damage_of(cards: Iterable[DamageCard]) -> int:
    return sum(card.points for card in cards)


def _points(name: str) -> tuple[int, ...]:
    return (DamageCard.from_name(name).points,)


def _defused(deck: dict[str, int]) -> dict[str, int]:
    return {name: copies for name, copies in deck.items() if name != Special.EXPLOSION}
