"""The Action Cards, which are drawn for their names, their borders or their bombing marks."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim import chance
from airsim.edition import Edition
from airsim.errors import BadInput
from airsim.referee import Referee, per_edition

DECK = "bismarck.basics.deck"
# More than any hand can total, so that the odds keep every total apart.
# The biggest mini-hand that an edition allows, and the biggest bomber's hand to answer it.
_MOST_DEALT = 8 + 12
_NO_LIMIT = 10_000


class Border(StrEnum):
    """The colour of an Action Card's edge, which is all that a resource looks at."""

    RED = "red"
    BLUE = "blue"
    WHITE = "white"


@dataclass(frozen=True)
class Card:
    name: str
    copies: int
    border: Border
    hits: int
    spoils: bool = False
    dodges: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return self.name.partition(" ")[0]

    @property
    def is_fire(self) -> bool:
        return self.kind in ("IMS", "OotS")


@per_edition
def deck(referee: Referee) -> Mapping[str, Card]:
    rule, responses = referee.rule(DECK), referee.rule("bismarck.basics.responses")
    answering = [row.name for row in responses.table("cards").rows]

    def card(name: str) -> Card:
        row = rule.look_up("cards", name)
        face = (name, row.count("copies"), Border(row.word("border")), row.count("hits"))
        if name not in answering:
            return Card(*face)
        uses = responses.look_up("cards", name)
        dodges = tuple(kind for kind in ("IMS", "OotS") if uses.is_on(kind.lower()))
        return Card(*face, uses.is_on("spoils"), dodges)

    return {row.name: card(row.name) for row in rule.table("cards").rows}


def turn_cards(
    referee: Referee, pile: Mapping[str, int], count: int, purpose: str, score: Callable[[str], int]
) -> tuple[str, ...]:
    """Some cards, none put back. The odds are right only for the total of their scores."""
    purposes = tuple(f"{purpose}, {n} of {count}" for n in range(1, count + 1))
    return referee.settle(chance.Hand(pile, purposes, lambda card: (score(card),), (_NO_LIMIT,)))


def draw_hand(
    referee: Referee,
    count: int,
    purpose: str,
    score: Callable[[Card], int] = lambda card: card.hits,
    dealt: Iterable[str] = (),
) -> tuple[str, ...]:
    """Draw `count` Action Cards, and give their names. Those already `dealt` are left out.

    The odds are right only for the total of each card's `score`.
    """
    cards = deck(referee)
    pile = {name: card.copies for name, card in cards.items()}
    for name in dealt:
        pile[name] -= 1
    return turn_cards(referee, pile, count, purpose, lambda name: score(cards[name]))


def draw_borders(referee: Referee, purposes: Sequence[str]) -> tuple[Border, ...]:
    """Turn a card for each purpose, and give their borders."""
    rule, pile, drawn = referee.rule(DECK), Counter[str](), []
    for card in deck(referee).values():
        pile[card.border.value] += card.copies
    for purpose in purposes:
        border = rule.draw(dict(pile), purpose)
        pile[border] -= 1
        rule.says("The card for {purpose} has a {border} border.", purpose=purpose, border=border)
        drawn.append(Border(border))
    return tuple(drawn)


def deck_mistakes(edition: Edition) -> Iterator[tuple[object, BadInput]]:
    """An edition's piles must hold the most cards that are ever turned at once."""
    ratings = edition.rule("bismarck.basics.bombers").tables["attack"]
    most_marks = max(row.count(column) for row in ratings.rows for column in ratings.columns)
    piles = ((DECK, "cards", _MOST_DEALT), ("bismarck.basics.bombing", "marks", most_marks))
    for rule, table, needed in piles:
        held = sum(row.count("copies") for row in edition.rule(rule).tables[table].rows)
        if held < needed:
            yield "", BadInput(f"{rule}, {table}: that is {held} in all, and play needs {needed}.")
